<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byName } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { colorOf, emblemOf } from '@shared/pictures/emblems'
import { reputationOf, tiesAmong } from '@shared/standing/reputation'
import { reputationText } from '@shared/standing/text'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { WebNode } from '@renderer/ui/web/node'
import UiWeb from '@renderer/ui/web/UiWeb.vue'

const campaign = useCampaign()
const factions = computed(() => byName(campaign.state.factions.values()))
const crews = computed(() => activeCrews(campaign.state).map(({ id, name }) => ({ key: id, name })))
const crewId = shallowRef(crews.value[0]?.key ?? '')

const nodes = computed(() =>
  factions.value.map((faction): WebNode => {
    const value = reputationOf(campaign.state, crewId.value, faction.id)
    return {
      key: faction.id,
      name: faction.name,
      color: colorOf(faction),
      emblem: emblemOf(faction),
      href: `#/factions/${faction.id}`,
      standing: value === null ? undefined : { value, text: reputationText(value) },
    }
  }),
)
const pictured = computed(
  () => new Map(factions.value.flatMap((each) => (each.pictureId ? [[each.id, [each]]] : []))),
)
</script>

<template>
  <UiWeb v-slot="{ node }" v-model:crew="crewId" :nodes :ties="tiesAmong(factions)" :crews>
    <RecordEmblem
      v-for="record in pictured.get(node.key)"
      :key="record.id"
      class="picture"
      :record
      :size="36"
    />
  </UiWeb>
</template>

<style scoped>
.picture {
  position: absolute;
  inset: 0;
}
</style>
