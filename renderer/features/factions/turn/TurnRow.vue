<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { signedText } from '@shared/core/text/format'
import { successRollText, verdictText } from '@shared/core/text/successRoll'
import { dotted } from '@shared/core/text/sheet'
import { overruleTurn, setTurnDice } from '@shared/goals/commands/turn'
import { ownerIdOf } from '@shared/goals/goals'
import type { Goal } from '@shared/goals/schema'
import { progressText } from '@shared/goals/text'
import { turnOf } from '@shared/goals/turn'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalInteger } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import { typedDice } from '@renderer/ui/typedDice'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import GoalClock from '../public/GoalClock.vue'

const signed: Codec<number | null> = { ...optionalInteger, format: (value) => signedText(value ?? 0) }
const dice: Codec<number[] | null> = {
  format: (value) => value?.join(' ') ?? '',
  parse: (text) => typedDice(text) ?? null,
  numeric: true,
}

const { goal } = defineProps<{ goal: Goal }>()
const campaign = useCampaign()
const result = computed(() => turnOf(campaign.state, goal, campaign.state.campaign.today.month))
const about = computed(() => {
  const { check, to } = result.value
  const owner = ownerIdOf(goal) && campaign.words.name(ownerIdOf(goal))
  const verdict = goal.turn.change !== null ? 'Your ruling' : check ? verdictText(check) : 'Steady'
  return {
    verdict,
    tip: dotted(owner, check && successRollText(check), `to ${progressText({ ...goal, filled: to })}`),
  }
})

const roll = (typed: number[] | null): Promise<void> =>
  campaign.dispatch(setTurnDice, { goalId: goal.id, typed })
const overrule = (change: number | null): Promise<void> =>
  campaign.dispatch(overruleTurn, { goalId: goal.id, change: change === result.value.usual ? null : change })
const reset = (): unknown =>
  goal.pace === 'roll'
    ? campaign.act(setTurnDice, { goalId: goal.id, typed: null })
    : campaign.act(overruleTurn, { goalId: goal.id, change: null })
</script>

<template>
  <li class="turn">
    <p class="row nowrap tight goal">
      <a class="truncate" :href="`#/factions/${goal.id}`" :data-tip="goal.name" tabindex="-1">{{
        goal.name
      }}</a>
      <span v-if="result.to === goal.segments" class="badge warn push">Fills</span>
    </p>
    <GoalClock class="clock" :goal :next="result.to" :size="46" fixed :data-tip="about.tip" />
    <p class="small muted truncate" :data-tip="about.tip">
      {{ dotted(about.verdict, ownerIdOf(goal) && campaign.words.name(ownerIdOf(goal))) }}
    </p>
    <div class="row nowrap tight small">
      <template v-if="result.check">
        <UiField
          class="dice"
          :model-value="[result.check.roll.total]"
          :label="`Dice for ${goal.name}`"
          :codec="dice"
          hide-label
          :save="roll"
        />
        <span class="muted">vs {{ result.check.target }}</span>
      </template>
      <UiButton
        v-if="goal.turn.roll || goal.turn.change !== null"
        class="push"
        kind="quiet"
        :icon="RotateCcw"
        :label="`Take back your change to ${goal.name}`"
        discards
        @click="reset"
      />
      <UiField
        class="change"
        :model-value="result.change"
        :label="`Segments for ${goal.name}`"
        :codec="signed"
        hide-label
        :save="overrule"
      />
    </div>
  </li>
</template>

<style scoped>
.turn {
  --control: 24px;

  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  column-gap: 10px;
  border-top: 1px solid var(--line);
}

.goal {
  grid-column: 1 / -1;
}

.clock {
  grid-row: span 2;
  align-self: center;
}

a {
  color: inherit;
  font-weight: 600;
  text-decoration: none;
}

.dice {
  width: 3.6rem;
}

.change {
  width: 3rem;
  margin-left: auto;
}

.push + .change {
  margin-left: 0;
}
</style>
