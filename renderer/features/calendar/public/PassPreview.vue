<script setup lang="ts">
import { HeartPulse } from '@lucide/vue'
import { computed } from 'vue'
import { registry } from '@shared/campaign/registry'
import { countText } from '@shared/core/text/format'
import { byRole } from '@shared/crews/family'
import { monthsBeforeFull } from '@shared/goals/turn'
import { dueOnTheWay, PREVIEW_MONTHS } from '@shared/time/ahead'
import { daysBetween, isBefore } from '@shared/time/dates'
import type { Due } from '@shared/time/due'
import { healingOver } from '@shared/time/healing'
import type { GameDate } from '@shared/time/schema'
import { restText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import MarkTimeline from '@renderer/ui/MarkTimeline.vue'

const { until, closing } = defineProps<{ until: GameDate; closing?: boolean }>()
const store = useCampaign()
const campaign = computed(() => store.state.campaign)

const MOST_CREWS = 4

const due = computed(() => dueOnTheWay(registry, store.state, until))
const rests = computed(() => {
  const { rests } = healingOver(
    store.state,
    daysBetween(campaign.value.calendar, campaign.value.today, until),
  )
  const byCrew = new Map(rests.map((rest) => [rest.crewId, restText(rest)]))
  return byRole(store.state.crews.values())
    .filter(({ id }) => byCrew.has(id))
    .map(({ id, name }) => ({ id, name, text: byCrew.get(id) }))
})

/** The month whose faction turn fills a clock, if one on the way does. */
const fillsIn = computed(() => {
  const { month } = campaign.value
  const { months, goal } = monthsBeforeFull(store.state, Math.min(until.month - month, PREVIEW_MONTHS) + 1)
  return goal && month + months - 1
})

function remarkOn({ date, kind, pauses }: Due): string {
  if (!isBefore(date, until)) return ''
  if (kind === 'deadline') return 'Will be missed'
  if (kind === 'factionTurn' && date.month === fillsIn.value) return 'Fills a clock'
  const waitsForUpkeep = kind === 'upkeep' && (!closing || store.state.reopenings.size > 0)
  return pauses || waitsForUpkeep ? 'Stops here' : ''
}
</script>

<template>
  <section class="preview stack" aria-label="What will happen">
    <h3 class="eyebrow">What will happen</h3>
    <ul v-if="rests.length > 0" class="plain">
      <li v-for="{ id, name, text } in rests.slice(0, MOST_CREWS)" :key="id" class="row">
        <HeartPulse class="good" />
        <p class="grow">
          <b>{{ name }}</b>: {{ text }}
        </p>
      </li>
      <li v-if="rests.length > MOST_CREWS" class="small muted">
        And rest for {{ countText(rests.length - MOST_CREWS, 'more crew') }}.
      </li>
    </ul>
    <MarkTimeline
      v-if="due.length > 0"
      v-slot="{ mark }"
      :calendar="campaign.calendar"
      :today="campaign.today"
      :marks="due"
    >
      <span v-if="remarkOn(mark)" :class="['badge', mark.kind === 'deadline' ? 'bad' : 'warn']">{{
        remarkOn(mark)
      }}</span>
    </MarkTimeline>
    <p v-else class="muted">Nothing falls due.</p>
    <p v-if="until.month > campaign.today.month + PREVIEW_MONTHS" class="small muted">
      Only the next {{ PREVIEW_MONTHS }} months are listed.
    </p>
  </section>
</template>

<style scoped>
.preview {
  padding: 10px 12px;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
