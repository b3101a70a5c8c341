<script setup lang="ts">
import { computed } from 'vue'
import { byName } from '@shared/core/lists'
import type { GoalEdit } from '@shared/goals/commands/goals'
import { type GoalFields, ownerIdOf, targetOf } from '@shared/goals/goals'
import { PACE_LABELS } from '@shared/goals/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import { binder } from '@renderer/ui/binder'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'

/** With `save`, each field saves in place. Without it, they report to a form through `edit`. */
const { goal, save } = defineProps<{
  goal: GoalFields
  save?: (fields: GoalEdit) => unknown
  over?: boolean
}>()
const emit = defineEmits<{ edit: [fields: GoalEdit] }>()
const campaign = useCampaign()
const bind = binder(
  () => goal,
  save,
  (fields) => emit('edit', fields),
)

const owners = computed(() => {
  const { factions, npcs } = campaign.state
  return withNone('Nobody', namedOptions([...byName(factions.values()), ...byName(npcs.values())]))
})

function setOwner(id: string | null): unknown {
  const isFaction = campaign.state.factions.has(id ?? '')
  const fields = { factionId: isFaction ? id : null, npcId: isFaction ? null : id }
  return save ? save(fields) : emit('edit', fields)
}
</script>

<template>
  <UiField v-bind="bind('name')" label="Name" placeholder="What it is after" />
  <UiSelect
    :model-value="ownerIdOf(goal)"
    label="Whose goal"
    :options="owners"
    :save="save && setOwner"
    @update:model-value="setOwner"
  />
  <div v-if="!over" class="columns" style="--min: 10rem">
    <UiField v-bind="bind('segments')" label="Segments" :codec="integer" />
    <UiField v-bind="bind('filled')" label="Filled" :codec="integer" />
    <UiSelect v-bind="bind('pace')" label="Moves" :options="optionsFrom(PACE_LABELS)" />
    <UiField v-if="goal.pace === 'steady'" v-bind="bind('step')" label="Segments a month" :codec="integer" />
    <UiField
      v-if="goal.pace === 'roll'"
      v-bind="bind('strength')"
      label="Rolls against"
      :codec="optionalInteger"
      :placeholder="`Strength ${targetOf(campaign.state, { ...goal, strength: null })}`"
    />
  </div>
  <GmNotes v-bind="bind('notes')" />
  <VisibilityFields :record="goal" :save @edit="emit('edit', $event)" />
</template>

<style scoped>
.columns {
  grid-template-columns: 1fr 1fr;
}
</style>
