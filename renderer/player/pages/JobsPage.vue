<script setup lang="ts">
import { computed } from 'vue'
import { listText, numberText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { JobStatus } from '@shared/jobs/kinds'
import type { PlayerState } from '@shared/players/listing'
import { moneyIn } from '@shared/players/reading'
import PlayerCards from '../parts/PlayerCards.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()

const TONES: Record<JobStatus, string> = {
  accepted: 'accent',
  offered: 'warn',
  succeeded: 'good',
  failed: 'bad',
  declined: '',
}
const rank = (status: JobStatus): number => ['offered', 'accepted'].indexOf(status)
const jobs = computed(() => state.jobs.toSorted((a, b) => rank(b.status) - rank(a.status)))
/** A job's last line has an outcome only while it stays settled. */
const outcomes = computed(
  () =>
    new Map(state.journal.flatMap(({ fact }) => (fact?.kind === 'job' ? [[fact.job, fact.outcome]] : []))),
)
</script>

<template>
  <h1>Jobs</h1>
  <PlayerCards v-slot="{ item: { key, name, status, statusText, description, terms } }" :items="jobs">
    <div class="row">
      <h2 class="grow">{{ name }}</h2>
      <span :class="['badge', TONES[status]]">{{ statusText }}</span>
    </div>
    <p v-if="description" class="prose">{{ description }}</p>
    <p v-if="outcomes.get(key)" class="prose callout">{{ outcomes.get(key) }}</p>
    <template v-if="terms">
      <div class="grow">
        <p>{{ dotted(terms.client && `For ${terms.client}`, terms.target && `Against ${terms.target}`) }}</p>
        <p class="muted">{{ listText(terms.crews) }}</p>
        <p v-if="terms.deadline">Due by {{ terms.deadline }}</p>
      </div>
      <p class="row">
        <span class="figure grow">{{ moneyIn(state, terms.cents) }}</span>
        <span v-if="terms.xp > 0" class="badge">{{ numberText(terms.xp) }} XP</span>
      </p>
    </template>
  </PlayerCards>
</template>
