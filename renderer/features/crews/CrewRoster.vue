<script setup lang="ts">
import { Ellipsis, UserPen, Users } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { editMember, type MemberEdit, setMemberState } from '@shared/crews/commands/members'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import type { MemberState } from '@shared/crews/kinds'
import { hpLeftOf, stateOf } from '@shared/crews/member'
import { type AlikeRows, groupAlike, rosterOf } from '@shared/crews/roster'
import { matcher, numberText, searchKey } from '@shared/core/text/format'
import { STATE_LABELS } from '@shared/crews/text/labels'
import SheetMenu from '@renderer/features/import/public/SheetMenu.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import FigureCell from '@renderer/ui/FigureCell.vue'
import { optionsFrom } from '@renderer/ui/options'
import { openMenu } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { PersonFace } from '../emblems/public/emblems'
import FormerMembers from './FormerMembers.vue'
import RowCommitments from './heads/RowCommitments.vue'
import { saveBlock, saveCount } from './heads/saveCount'
import { memberMenu, openMember } from './memberActions'
import { isBlockOfFigures, pastedScores } from './pastedScores'
import RosterAdd from './RosterAdd.vue'
import { MEMBER_SCORES, useRosterColumns } from './rosterColumns'
import { scoreField } from './scoreField'

const STATES = optionsFrom(STATE_LABELS)

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const table = useTemplateRef<{ scrollTo(index: number): void }>('table')
const columns = useRosterColumns()
const query = shallowRef('')

const all = computed(() => groupAlike(rosterOf(campaign.state, crew)))
const rows = computed(() => {
  const matches = matcher(query.value)
  return query.value ? all.value.filter((row) => matches(searchKey(row.person.name))) : all.value
})

const edit = (row: AlikeRows, fields: MemberEdit): Promise<void> =>
  campaign.dispatch(editMember, { personIds: row.ids, fields })
const setState = (row: AlikeRows, state: MemberState): Promise<void> =>
  campaign.dispatch(setMemberState, { personIds: row.ids, state })

async function onPaste(event: ClipboardEvent): Promise<void> {
  const cell = (event.target as Element).closest('td')
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const column = columns.value[cell?.cellIndex ?? 0]
  if (!column?.numeric || !isBlockOfFigures(text)) return
  event.preventDefault()
  // Any other block goes on to the import preview.
  event.stopPropagation()
  // The row of titles is the first.
  const below = rows.value.slice(Number(cell?.parentElement?.ariaRowIndex) - 2)
  try {
    await commitAll()
    await saveBlock(crew.id, below, pastedScores(text, below, column.key))
  } catch (error) {
    reportError(error)
  }
}

async function reveal(id: Id): Promise<void> {
  query.value = ''
  await nextTick()
  table.value?.scrollTo(rows.value.findIndex((row) => row.ids.includes(id)))
}

// A link can lead to one person.
watch(
  () => route.query.person,
  async (id) => {
    if (typeof id !== 'string') return
    await reveal(id)
    await router.replace({ query: {} })
    await openMember(all.value.find((row) => row.ids.includes(id))?.ids ?? [id])
  },
  { immediate: true },
)
</script>

<template>
  <div class="row top">
    <RosterAdd :crew class="grow" @added="reveal" />
    <UiSearch v-if="all.length > 10 || query" v-model="query" label="Find a member" />
    <SheetMenu kind="roster" :crew />
  </div>
  <UiEmpty
    v-if="!all.length"
    :icon="Users"
    title="Nobody on the roster"
    text="Type a name and press Enter. “Riot police ×109” makes one row for 109 identical people. You can also paste cells from a spreadsheet, or drop character files on the window."
  />
  <UiTable
    v-else
    ref="table"
    label="Roster"
    :rows
    :columns
    :row-key="(row) => row.person.id"
    @paste="onPaste"
  >
    <template #name="{ row }">
      <div class="row nowrap tight who">
        <PersonFace :person="row.person" :size="24" />
        <UiField
          class="grow"
          :model-value="row.person.name"
          :told-with="row.person.id"
          :label="`Name of ${row.person.name}`"
          bare
          :save="(name) => edit(row, { name })"
        />
        <span v-if="row.person.carried" class="badge warn">Carried</span>
      </div>
    </template>
    <template #count="{ row }">
      <FigureCell
        :model-value="row.person.count"
        :label="`Count of ${row.person.name}`"
        :codec="integer"
        :save="(count) => saveCount(crew.id, row, count)"
      />
    </template>
    <template v-for="({ label }, score) in MEMBER_SCORES" :key="score" #[score]="{ row }">
      <FigureCell v-bind="scoreField(row, score)" :label="`${label} of ${row.person.name}`" />
    </template>
    <template #state="{ row }">
      <span
        v-if="stateOf(row.person) !== row.person.state"
        class="badge bad"
        tabindex="0"
        :data-tip="`From injury: ${numberText(hpLeftOf(row.person))} HP left`"
      >
        {{ STATE_LABELS[stateOf(row.person)] }}
      </span>
      <UiSelect
        v-else
        :model-value="row.person.state"
        :class="{ warn: row.person.state !== 'ready' }"
        :label="`State of ${row.person.name}`"
        :options="STATES"
        bare
        :save="(state) => setState(row, state)"
      />
    </template>
    <template #actions="{ row }">
      <UiButton
        kind="quiet"
        :icon="UserPen"
        :label="`Details of ${row.person.name}`"
        @click="openMember(row.ids)"
      />
      <UiButton
        kind="quiet"
        :icon="Ellipsis"
        :label="`More for ${row.person.name}`"
        aria-haspopup="menu"
        @click="openMenu($event, memberMenu(crew, all, row))"
      />
    </template>
  </UiTable>
  <RowCommitments :crew :rows />
  <FormerMembers :crew />
</template>

<style scoped>
.top {
  align-items: start;
}

.who {
  margin-right: -8px;
}

/* A refused name's message floats outside its cell. */
:deep(td:has(> .who)) {
  overflow: visible;
}
</style>
