<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { answerPrompt, rollAllOwed } from '@shared/encounter/commands/answers'
import { splitUp } from '@shared/encounter/commands/injury'
import type { Owed } from '@shared/encounter/schema'
import type { Id } from '@shared/core/fields'
import type { CrewCondition } from '@shared/crews/condition'
import type { DiceRequest } from '@shared/core/dice'
import { rollsOwedByEach } from '@shared/encounter/ownRolls'
import { barToSplitting, isOwedByEach, isOwedCheck, owedRoll } from '@shared/encounter/prompts'
import { techniquesFor } from '@shared/experience/techniques'
import { useCampaign } from '@renderer/stores/campaign'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import ModifierField from './ModifierField.vue'
import { mustBeReadable } from './modifiers'
import OwnRollList from './OwnRollList.vue'
import TargetLine from './TargetLine.vue'
import TechniqueChecks from './TechniqueChecks.vue'

const { condition, kind } = defineProps<{
  condition: CrewCondition
  kind: Owed['kind']
  request: DiceRequest
  /** More waits behind this roll. */
  more: boolean
}>()
const campaign = useCampaign()
const settings = useTemplateRef<HTMLElement>('settings')

const modifiers = shallowRef<readonly number[]>([])
const techniqueIds = shallowRef<Id[]>()
const crewId = computed(() => condition.crew.id)
const choices = computed(() => ({ modifiers: modifiers.value, techniqueIds: techniqueIds.value }))
const check = computed(() => isOwedCheck(kind) && owedRoll(condition, kind, choices.value))

function roll(dice?: number[]): Promise<void> {
  mustBeReadable(settings.value)
  return campaign.dispatch(answerPrompt, { crewId: crewId.value, kind, dice, ...choices.value })
}
</script>

<template>
  <template v-if="check">
    <TargetLine :target="check.target" :fright="check.kind === 'fright'" />
    <TechniqueChecks
      :offered="techniquesFor(condition, check.kind)"
      :chosen="check.techniques"
      @choose="techniqueIds = $event"
    />
  </template>
  <OwnRollList
    v-else-if="isOwedByEach(kind)"
    :rolls="rollsOwedByEach(condition, kind)"
    :fright="kind === 'panic'"
  />
  <DiceEntry :request :roll />
  <div ref="settings" class="row tight">
    <ModifierField v-if="check" v-model="modifiers" class="modifiers" label="Modifiers" hide-label />
    <UiButton kind="quiet" @click="campaign.act(answerPrompt, { crewId, kind, decline: true })"
      >Skip</UiButton
    >
    <UiButton
      v-if="kind === 'collapse' && !barToSplitting(condition)"
      kind="quiet"
      @click="campaign.act(splitUp, { crewId })"
      >Split up</UiButton
    >
    <UiButton v-if="more" kind="quiet" @click="campaign.act(rollAllOwed, { crewId })">Roll them all</UiButton>
  </div>
</template>

<style scoped>
.modifiers {
  width: 11rem;
}
</style>
