<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { moveGear } from '@shared/gear/commands/parting'
import { byRespectability, whoCanOwn } from '@shared/gear/licenses'
import type { Gear } from '@shared/gear/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { namedOptions } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { gear } = defineProps<{ gear: Gear }>()
const campaign = useCampaign()
const crews = activeCrews(campaign.state).filter(({ id }) => id !== gear.crewId)
const draft = shallowReactive({ gearId: gear.id, toId: crews[0]?.id ?? '', quantity: gear.quantity })
const illegal = computed(() => {
  const crew = campaign.state.crews.get(draft.toId)
  return crew && whoCanOwn(byRespectability(campaign.state, crew), gear.lc).length === 0
})
</script>

<template>
  <UiDialog
    :title="`Move ${gear.name}`"
    action-label="Move"
    :why="crews.length === 0 && 'There is no other crew.'"
    :action="() => campaign.dispatch(moveGear, { ...draft })"
  >
    <UiField v-model="draft.quantity" label="Quantity" :codec="integer" />
    <UiSelect v-model="draft.toId" label="To" :options="namedOptions(crews)" />
    <p v-if="illegal" class="callout warn" role="status">
      It will be illegal there: no member has LC {{ gear.lc }} or lower.
    </p>
  </UiDialog>
</template>
