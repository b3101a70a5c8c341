<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import { answerMorale } from '@shared/ships/commands/morale'
import type { Step } from '@shared/ships/battleSchema'
import type { Id } from '@shared/core/fields'
import { diceFor, targetsOf } from '@shared/ships/morale/prompt'
import type { Situation } from '@shared/ships/morale/situation'
import { promptText } from '@shared/ships/text/battle'
import { autoRoll } from '../autoRoll'
import OwnSaves from './OwnSaves.vue'

const { situation, step } = defineProps<{ situation: Situation; step: Step }>()
const campaign = useCampaign()
const root = useTemplateRef<HTMLElement>('root')

const request = computed(() => diceFor(situation, step))
const text = computed(() => promptText(situation, step))
const savers = computed(() => (step.kind === 'crewSaves' ? targetsOf(situation, step) : []))
const own = shallowRef<ReadonlyMap<Id, number | null>>(new Map())

/** The players' own dice, with a gap for each head that the app rolls for. */
function ownDice(): (number | null)[] | undefined {
  if (own.value.size === 0) return undefined
  return savers.value.flatMap(({ personId, heads }) =>
    Array<number | null>(heads).fill(own.value.get(personId) ?? null),
  )
}

const roll = (typed: number[] | undefined, auto: boolean): Promise<void> =>
  campaign.dispatch(answerMorale, { typed: typed ?? ownDice(), auto })

// With the cursor in the dice field, Enter rolls and digits are the GM's own dice.
const focusDice = (): void => root.value?.querySelector<HTMLElement>('form input')?.focus()
const opener = document.activeElement
onMounted(focusDice)
watch(
  () => step,
  () => {
    own.value = new Map()
    focusDice()
  },
)
onBeforeUnmount(() => {
  if (opener instanceof HTMLElement && root.value?.contains(document.activeElement))
    opener.focus({ preventScroll: true })
})
</script>

<template>
  <section ref="root" class="card stack prompt" aria-label="Roll owed">
    <div aria-live="polite">
      <p class="eyebrow truncate">{{ situation.ship.name }}</p>
      <h2>{{ text.title }}</h2>
      <p class="small prose">{{ text.detail }}</p>
    </div>
    <template v-if="request">
      <OwnSaves v-if="savers.length > 0" v-model="own" :savers />
      <DiceEntry
        :request
        :roll="(typed, all) => roll(typed, all || autoRoll)"
        :all-label="!autoRoll && 'Roll this and all that follows'"
      />
    </template>
  </section>
</template>

<style scoped>
.prompt {
  gap: 8px;
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
