<script setup lang="ts">
import { Crown, Ellipsis, X } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/lists'
import { createNpc, editNpc } from '@shared/people/commands/npcs'
import type { Npc } from '@shared/people/schema'
import { setLeader } from '@shared/standing/commands/factions'
import type { Faction } from '@shared/standing/schema'
import { PersonFace } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openMenu } from '@renderer/ui/overlays'
import FirstFew from '@renderer/ui/FirstFew.vue'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import AddSelect from './AddSelect.vue'
import LinkRow from './LinkRow.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const factionId = faction.id

const npcs = computed(() => campaign.state.npcs)
const all = computed(() => byName(npcs.value.values()))
const leads = ({ id }: Npc): boolean => id === faction.leaderId
const own = computed(() =>
  all.value.filter((npc) => npc.factionId === factionId).sort((a, b) => Number(leads(b)) - Number(leads(a))),
)
const others = computed(() => all.value.filter((npc) => npc.factionId !== factionId))

const menuOf = (npc: Npc): Action[] => [
  {
    label: leads(npc) ? 'Step down as leader' : 'Make leader',
    icon: Crown,
    run: () => campaign.act(setLeader, { factionId, leaderId: leads(npc) ? null : npc.id }),
  },
  {
    label: 'Leave this faction',
    icon: X,
    run: () => campaign.act(editNpc, { npcId: npc.id, fields: { factionId: null } }),
  },
]
</script>

<template>
  <UiCard title="Leader and people">
    <div class="stack tight">
      <FirstFew v-slot="{ item: npc }" :items="own"
        ><LinkRow class="grow" :name="npc.name" :href="`#/people/${npc.id}`">
          <template #icon><PersonFace :person="npc" :size="26" /></template>
          <VisibilityBadge :visibility="npc.visibility" compact />
          <span v-if="leads(npc)" class="badge accent"><Crown />Leader</span>
          <UiButton
            kind="quiet"
            :icon="Ellipsis"
            :label="`More for ${npc.name}`"
            @click="openMenu($event, menuOf(npc))"
          /> </LinkRow
      ></FirstFew>
      <AddSelect
        label="Add a person"
        :items="others"
        :add="(npcId) => campaign.dispatch(editNpc, { npcId, fields: { factionId } })"
      />
    </div>
    <UiAdd
      class="new"
      :owner="factionId"
      label="New person"
      action="Add"
      :add="(name) => campaign.dispatch(createNpc, { name, factionId })"
    />
  </UiCard>
</template>

<style scoped>
.new :deep(input) {
  flex: 1;
}
</style>
