<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { byName, sum } from '@shared/core/lists'
import { factionsOf, jobBoard } from '@shared/jobs/jobs'
import { JOB_STATUS_LABELS } from '@shared/jobs/text'
import { missedOf } from '@shared/money/debts'
import type { Faction } from '@shared/standing/schema'
import { newJobDialog } from '@renderer/features/jobs/public/newJob'
import { useCampaign } from '@renderer/stores/campaign'
import FirstFew from '@renderer/ui/FirstFew.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import LinkRow from './LinkRow.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()

const jobs = computed(() =>
  jobBoard(campaign.state)
    .map((job) => ({ ...job, ...factionsOf(campaign.state, job) }))
    .filter(({ clientId, targetId }) => clientId === faction.id || targetId === faction.id),
)
const debts = computed(() =>
  byName(
    [...campaign.state.debts.values()].filter(
      ({ creditorId, balance }) => creditorId === faction.id && balance > 0,
    ),
  ),
)
</script>

<template>
  <UiCard title="Jobs">
    <template #actions>
      <UiButton :icon="Plus" @click="newJobDialog({ clientId: faction.id })">New job</UiButton>
    </template>
    <FirstFew v-if="jobs.length > 0" v-slot="{ item: job }" :items="jobs">
      <LinkRow class="grow" :name="job.name" :href="`#/jobs/${job.id}`">
        <span class="small muted">{{ job.clientId === faction.id ? 'For it' : 'Against it' }}</span>
        <span class="badge">{{ JOB_STATUS_LABELS[job.status] }}</span>
      </LinkRow>
    </FirstFew>
    <p v-else class="small muted">It is the client or the target of no job.</p>
  </UiCard>
  <UiCard v-if="debts.length > 0" title="Debts owed to it">
    <template #actions>
      <b>{{ campaign.words.money(sum(debts, ({ balance }) => balance)) }}</b>
    </template>
    <div class="stack tight">
      <LinkRow
        v-for="debt in debts"
        :key="debt.id"
        :name="debt.name"
        :href="`#/ledger/${debt.crewId}?tab=Debts`"
      >
        <span v-if="missedOf(debt) > 0" class="badge bad"
          >{{ campaign.words.money(missedOf(debt)) }} missed</span
        >
        <span class="small muted truncate">{{ campaign.words.name(debt.crewId) }}</span>
        <span class="numeric">{{ campaign.words.money(debt.balance) }}</span>
      </LinkRow>
    </div>
  </UiCard>
</template>
