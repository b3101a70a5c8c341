<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { type ConditionEdit, setCondition } from '@shared/ships/commands/conditions'
import type { Id } from '@shared/core/fields'
import type { HandsGroup } from '@shared/ships/morale/groups'
import { headsText } from '@shared/core/text/format'
import { FEAR_LABELS } from '@shared/ships/text/morale'
import { groupBy } from '@shared/core/lists'
import { headcount } from '@shared/ships/morale/hands'
import { chosenParts, homeOf, partsOfSome } from '../../crews/public/rowParts'
import WhichHeads from '../../crews/public/WhichHeads.vue'

/** Without a group, it sets the whole crew. */
const { shipId, group } = defineProps<{ shipId: Id; group: HandsGroup | null }>()
const campaign = useCampaign()

const FEAR_OPTIONS = withNone('Steady', optionsFrom(FEAR_LABELS))
const was = group?.first
const kind = shallowRef(was?.fear?.kind ?? null)
const rounds = shallowRef(was?.fear?.rounds ?? 2)
const nonLethal = shallowRef(was?.nonLethal ?? null)
const incapacitated = shallowRef(was?.incapacitated ?? false)
const heads = shallowRef(group?.heads ?? 0)

const crew = campaign.state.crews.get(campaign.state.ships.get(shipId)?.crewId ?? '')
const people = [...groupBy(group?.parts ?? [], ({ person }) => person)].map(([person, own]) => ({
  ...person,
  count: headcount(own),
}))
const parts = crew ? partsOfSome(people, [shipId, ...homeOf(crew)]) : []
const partId = shallowRef<Id | null>(null)
const part = computed(() => (partId.value ? chosenParts(parts, partId.value)[0] : undefined))
watch(part, () => (heads.value = Math.min(heads.value, part.value?.heads ?? Infinity)))

function apply(): Promise<void> | undefined {
  const fear = kind.value && { kind: kind.value, rounds: rounds.value }
  const edit: ConditionEdit = {}
  if (!was || fear?.kind !== was.fear?.kind || fear?.rounds !== was.fear?.rounds) edit.fear = fear
  if (nonLethal.value !== (was?.nonLethal ?? null)) edit.nonLethal = nonLethal.value ?? 0
  if (was && incapacitated.value !== was.incapacitated) edit.incapacitated = incapacitated.value
  if (Object.keys(edit).length === 0) return undefined
  return campaign.dispatch(setCondition, {
    shipId,
    groupKey: group?.key ?? null,
    edit,
    ...(group && { heads: heads.value, personIds: part.value?.ids }),
  })
}
</script>

<template>
  <UiDialog
    :title="group ? headsText(group.first.person.name, group.heads) : 'The whole crew'"
    action-label="Set condition"
    :action="apply"
  >
    <div class="columns fields">
      <UiSelect v-model="kind" label="Condition" :options="FEAR_OPTIONS" />
      <UiField v-if="kind" v-model="rounds" label="Rounds left" :codec="integer" />
      <UiField
        v-model="nonLethal"
        label="Non-lethal damage"
        :codec="optionalInteger"
        :placeholder="group ? '0' : 'As it is'"
      />
      <UiField v-if="group && group.heads > 1" v-model="heads" label="How many of them" :codec="integer" />
    </div>
    <WhichHeads v-model="partId" :parts />
    <UiCheck v-if="group" v-model="incapacitated" label="Incapacitated" />
    <p v-else-if="!campaign.state.campaign.rules.morale.commanderAffected" class="small muted">
      Whoever commands is left out.
    </p>
  </UiDialog>
</template>

<style scoped>
.fields {
  --min: 11rem;
}
</style>
