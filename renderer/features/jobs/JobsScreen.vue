<script setup lang="ts">
import { Briefcase, Dices, Plus, SearchX } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import type { Job } from '@shared/jobs/schema'
import { agreedCents, clientOf, crewsOn, isNoDeal, jobBoard, targetOf } from '@shared/jobs/jobs'
import type { JobStatus } from '@shared/jobs/kinds'
import { activeCrews, crewTree } from '@shared/crews/family'
import { matcher, searchKey } from '@shared/core/text/format'
import { JOB_STATUS_LABELS } from '@shared/jobs/text'
import { isOverdue } from '@shared/jobs/deadlines'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import NameWithEmblem from '@renderer/features/emblems/public/NameWithEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import type { Column } from '@renderer/ui/column'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import { openDialog } from '@renderer/ui/overlays'
import SecretName from '@renderer/ui/SecretName.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiSplit from '@renderer/ui/UiSplit.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import JobBrief from './JobBrief.vue'
import JobPanel from './JobPanel.vue'
import JobStatusBadge from './JobStatusBadge.vue'
import NewJobDialog from './NewJobDialog.vue'
import { reactionDialog } from './public/reaction'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Job' },
  { key: 'crew', label: 'Crews', width: 5.2 },
  { key: 'client', label: 'Client', width: 12.5 },
  { key: 'reward', label: 'Reward', width: 7.5, numeric: true },
  { key: 'status', label: 'Status', width: 7.2 },
]

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const pickedId = shallowRef(id)
const query = shallowRef('')
const crewId = shallowRef<string | null>(null)
const status = shallowRef<JobStatus | null>(null)

const nameOf = (id: string | null): string => (id ? campaign.words.name(id) : '')
const crewsText = (job: Job): string => crewsOn(job).map(nameOf).join(', ')
const keyOf = (job: Job): string =>
  searchKey([job.name, job.notes, ...[...crewsOn(job), clientOf(job), targetOf(job)].map(nameOf)].join(' '))

const board = computed(() => jobBoard(campaign.state))
const rows = computed(() => {
  const matches = matcher(query.value)
  return board.value.filter(
    (job) =>
      (!crewId.value || crewsOn(job).includes(crewId.value)) &&
      (!status.value || job.status === status.value) &&
      (!query.value || matches(keyOf(job))),
  )
})
const job = computed(() => rows.value.find((each) => each.id === pickedId.value) ?? rows.value[0])
const crews = computed(() =>
  withNone('All crews', namedOptions(crewTree(campaign.state).map(({ crew }) => crew))),
)

// A change of status moves a job in the list, and the selection must go with it.
watchEffect(() => (pickedId.value ||= job.value?.id))

const table = useTemplateRef<{ scrollTo(index: number): void }>('table')
watch(
  table,
  (shown) => {
    const place = rows.value.findIndex((row) => row === job.value)
    if (place > 0) shown?.scrollTo(place)
  },
  { flush: 'post' },
)

/** A click anywhere in a row, or a key on its button. The header is the table's first row. */
function pickRow({ target }: Event): void {
  const place = Number((target as Element).closest('tr')?.ariaRowIndex)
  pickedId.value = rows.value[place - 2]?.id ?? pickedId.value
}

function clearFilters(): void {
  query.value = ''
  crewId.value = status.value = null
}

async function add(): Promise<void> {
  const all = activeCrews(campaign.state)
  const party = all.filter(({ role }) => role === 'party')
  const likeliest =
    party.find(({ id }) => id === job.value?.crewId) ?? party[0] ?? (all.length === 1 ? all[0] : undefined)
  const jobId = await openDialog<string>(NewJobDialog, {
    crewId: crewId.value ?? likeliest?.id ?? job.value?.crewId ?? null,
  })
  if (!jobId) return
  clearFilters()
  pickedId.value = jobId
}

onRouteAction('new', add)
</script>

<template>
  <UiScreen title="Jobs" subtitle="Work on offer, under way and done." fill>
    <template #actions>
      <UiButton
        :icon="Dices"
        :why="campaign.state.crews.size === 0 && 'Add a crew first.'"
        @click="reactionDialog()"
        >Reaction roll</UiButton
      >
      <UiButton v-if="board.length > 0" kind="primary" :icon="Plus" @click="add">New job</UiButton>
    </template>
    <UiEmpty
      v-if="board.length === 0"
      title="No jobs yet"
      text="Note who is hiring, against whom and for how much. Settling a job posts its pay, shares, XP and reputation in one step."
      :icon="Briefcase"
    >
      <UiButton kind="primary" :icon="Plus" @click="add">New job</UiButton>
    </UiEmpty>
    <template v-else>
      <div class="row filters">
        <UiSearch v-model="query" label="Find a job" />
        <UiSelect v-model="crewId" label="Jobs of" :options="crews" hide-label />
        <UiSelect
          v-model="status"
          label="Status"
          :options="withNone('Any status', optionsFrom(JOB_STATUS_LABELS))"
          hide-label
        />
      </div>
      <UiSplit v-if="job" label="Selected job">
        <JobBrief :job />
        <UiTable
          ref="table"
          label="Jobs"
          :rows
          :columns="COLUMNS"
          :row-key="(row) => row.id"
          :row-class="(row) => (row.id === job?.id ? 'picked' : undefined)"
          @click="pickRow"
        >
          <template #name="{ row }">
            <button type="button" class="open" :aria-current="row.id === job.id">
              <SecretName :visibility="row.visibility">{{ row.name }}</SecretName>
            </button>
          </template>
          <template #crew="{ row }"
            ><div class="row nowrap tight" :data-tip="crewsText(row) || undefined">
              <AnyEmblem v-for="each in crewsOn(row).slice(0, 2)" :id="each" :key="each" /><span
                class="sr-only"
                >{{ crewsText(row) }}</span
              >
            </div></template
          >
          <template #client="{ row }"><NameWithEmblem :id="clientOf(row)" /></template>
          <template #reward="{ row }"
            ><div class="truncate">
              {{ isNoDeal(row) ? 'No deal' : campaign.words.money(agreedCents(row)) }}
            </div></template
          >
          <template #status="{ row }"
            ><span v-if="isOverdue(campaign.state, row)" class="badge bad">Overdue</span
            ><JobStatusBadge v-else :status="row.status"
          /></template>
        </UiTable>
        <template #side><JobPanel :key="job.id" :job /></template>
      </UiSplit>
      <UiEmpty
        v-else
        title="Nothing matches"
        text="No job fits this search, crew and status."
        :icon="SearchX"
      >
        <UiButton @click="clearFilters">Show all jobs</UiButton>
      </UiEmpty>
    </template>
  </UiScreen>
</template>

<style scoped>
.filters > * {
  max-width: 17rem;
}

.open {
  display: block;
  width: 100%;
  height: 33px;
  text-align: left;

  &:hover {
    text-decoration: underline;
  }
}

:deep(.table tbody tr.picked) {
  background: var(--accent-soft);
}
</style>
