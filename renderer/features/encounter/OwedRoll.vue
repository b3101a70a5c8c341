<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { answerPrompt, rollAllOwed } from '@shared/encounter/commands/answers'
import { splitUp } from '@shared/encounter/commands/injury'
import type { Owed } from '@shared/encounter/schema'
import type { Id } from '@shared/core/fields'
import type { CrewCondition } from '@shared/crews/condition'
import type { DiceRequest } from '@shared/core/dice'
import { sum } from '@shared/core/lists'
import { armorAgainst, dodgeAgainst } from '@shared/encounter/attacks/defense'
import { rollsOwedByEach } from '@shared/encounter/ownRolls'
import { barToSplitting, isOwedByEach, isOwedCheck, owedRoll } from '@shared/encounter/prompts'
import { techniquesFor } from '@shared/experience/techniques'
import { useCampaign } from '@renderer/stores/campaign'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import { amount } from './public/amounts'
import DamageLine from './attack/DamageLine.vue'
import CollapseChoice from './CollapseChoice.vue'
import ModifierField from './ModifierField.vue'
import OwnRollList from './OwnRollList.vue'
import TargetLine from './TargetLine.vue'
import TechniqueChecks from './TechniqueChecks.vue'

const { condition, owed } = defineProps<{
  condition: CrewCondition
  owed: Owed
  request: DiceRequest
  /** More waits behind this roll. */
  more: boolean
}>()
const campaign = useCampaign()

const modifiers = shallowRef<readonly number[]>([])
const techniqueIds = shallowRef<Id[]>()
const dr = shallowRef<number>()
const victimId = shallowRef<Id>()
const crewId = computed(() => condition.crew.id)
const kind = computed(() => owed.kind)
const choices = computed(() => ({ modifiers: modifiers.value, techniqueIds: techniqueIds.value }))
const check = computed(() => {
  if (owed.kind === 'dodge') return { kind: owed.kind, ...dodgeAgainst(condition, owed.blow, choices.value) }
  return isOwedCheck(owed.kind) && owedRoll(condition, owed.kind, choices.value)
})
const blow = computed(
  () =>
    owed.kind === 'damage' && { ...owed.blow, adds: owed.blow.adds + sum(modifiers.value, (each) => each) },
)
const armor = computed(() => dr.value ?? (blow.value ? armorAgainst(condition, blow.value) : 0))
const isOnePersons = computed(() => 'blow' in owed && owed.blow.personId !== null)

function roll(dice: number[] | undefined, all: boolean): Promise<void> {
  const first = { kind: owed.kind, dice, dr: dr.value, victimId: victimId.value, ...choices.value }
  return all
    ? campaign.dispatch(rollAllOwed, { crewId: crewId.value, first })
    : campaign.dispatch(answerPrompt, { crewId: crewId.value, ...first })
}
</script>

<template>
  <template v-if="check">
    <TargetLine :target="check.target" :fright="check.kind === 'fright'" />
    <TechniqueChecks
      v-if="!isOnePersons"
      :offered="techniquesFor(condition, check.kind)"
      :chosen="check.techniques"
      @choose="techniqueIds = $event"
    />
  </template>
  <DamageLine v-else-if="blow" :blow :armor />
  <OwnRollList
    v-else-if="isOwedByEach(kind)"
    :rolls="rollsOwedByEach(condition, kind)"
    :fright="kind === 'panic'"
  />
  <CollapseChoice v-if="kind === 'collapse'" v-model="victimId" :condition />
  <DiceEntry :request :roll :all-label="(more || kind === 'damage') && 'Roll them all'" />
  <div class="row tight">
    <ModifierField v-if="check || blow" v-model="modifiers" class="modifiers" label="Modifiers" hide-label />
    <template v-if="blow">
      <span class="muted" aria-hidden="true">DR</span>
      <UiField
        class="dr"
        :model-value="armor"
        label="DR"
        :codec="amount"
        hide-label
        @update:model-value="dr = $event"
      />
    </template>
    <UiButton kind="quiet" @click="campaign.act(answerPrompt, { crewId, kind, decline: true })">{{
      kind === 'dodge' ? 'No dodge' : 'Skip'
    }}</UiButton>
    <UiButton
      v-if="kind === 'collapse' && !barToSplitting(condition)"
      kind="quiet"
      @click="campaign.act(splitUp, { crewId })"
      >Split up</UiButton
    >
  </div>
</template>

<style scoped>
.modifiers {
  width: 11rem;
}

.dr {
  width: 4rem;
}
</style>
