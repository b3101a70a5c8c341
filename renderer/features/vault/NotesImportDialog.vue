<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { groupBy, sum } from '@shared/core/lists'
import { countText, listText, numberText } from '@shared/core/text/format'
import type { FileProblem } from '@shared/ipc/folders'
import { plainLinks } from '@shared/notes/targets'
import { importNotes } from '@shared/vault/commands/importNotes'
import { notesOf } from '@shared/vault/holdings'
import type { Side } from '@shared/vault/kinds'
import { type Arrivals, type Plan, type Status, type Step, textOf } from '@shared/vault/plan'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import FoldedList from '@renderer/ui/FoldedList.vue'
import { toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import ConflictRow from './ConflictRow.vue'
import { SIDE_OPTIONS } from './sides'

const { arrivals, plan, problems, pageText } = defineProps<{
  arrivals: Arrivals
  plan: Plan
  problems: FileProblem[]
  attachments: string[]
  pageText: (id: Id) => string
}>()
const campaign = useCampaign()

const FEW = 12
const CONFLICTS_SHOWN = 20

const byStatus = groupBy(plan.steps, ({ status }) => status)
const stepsOf = (status: Status): Step[] => byStatus.get(status) ?? []
const pathsOf = (status: Status): string[] => stepsOf(status).map(({ note }) => note.path)
const conflicts = stepsOf('conflict')
const { pages } = usePages()
const shared = [...stepsOf('updated'), ...conflicts].filter(
  ({ targetId = '' }) => pages.get(targetId)?.visibility === 'open',
)
const missing = [...new Set(arrivals.notes.flatMap((note) => note.missing))].filter(
  (name) => !plan.targets.find({ id: null, name }),
)
const unread = [
  ...problems.map(({ path, message }) => `${path}: ${message}`),
  ...pathsOf('tooLong').map((path) => `${path}: It has grown too long for a record’s notes.`),
]
const figures = {
  New: stepsOf('new').length,
  Updated: stepsOf('updated').length,
  Unchanged: stepsOf('same').length,
  Links: sum(arrivals.notes, ({ links }) => links.length),
  'New pictures': arrivals.pictures.filter(({ image }) => image).length,
}

const sides = shallowRef<Record<string, Side>>({})
const restores = shallowRef(false)
const isSaving = shallowRef(false)
const shown = shallowRef(CONFLICTS_SHOWN)

function choose(steps: readonly Step[], side: Side | null): void {
  const all = { ...sides.value, ...Object.fromEntries(steps.map(({ note }) => [note.path, side])) }
  sides.value = Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, Side] => entry[1] !== null),
  )
}
const commonSide = computed(() => {
  const [first = null, ...others] = new Set(conflicts.map(({ note }) => sides.value[note.path]))
  return others.length === 0 ? first : null
})

function textsOf({ note, targetId = '' }: Step): { here: string; arriving: string } {
  const notes = notesOf(campaign.state, targetId)
  return {
    here: plainLinks(notes ?? pageText(targetId), plan.targets),
    arriving: plainLinks(textOf(note, plan, notes !== undefined), plan.targets),
  }
}
const compared = computed(() => conflicts.slice(0, shown.value).map((step) => ({ step, ...textsOf(step) })))

const summaryOf = (added: number, updated: number): string =>
  listText([
    ...(added ? [countText(added, 'new page')] : []),
    ...(updated ? [countText(updated, 'update')] : []),
  ])

const obstacle = computed(() => {
  const open = conflicts.length - Object.keys(sides.value).length
  return open > 0 && `Choose which text to keep for ${countText(open, 'page')}.`
})
const status = computed(() => {
  const chosen = (side: Side): number => Object.values(sides.value).filter((each) => each === side).length
  const added = figures.New + chosen('both') + (restores.value ? stepsOf('deleted').length : 0)
  const summary = summaryOf(added, figures.Updated + chosen('file'))
  if (isSaving.value) return 'Importing…'
  return obstacle.value || (summary ? `Ready: ${summary}.` : 'No text would change.')
})

/** Gives the screen that shows the result. */
async function commit(): Promise<string> {
  isSaving.value = true
  // A big import holds up the window for a moment, so the status is drawn first.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const { added, updated, firstId } = await campaign
    .dispatch(importNotes, { ...arrivals, sides: sides.value, restores: restores.value })
    .finally(() => (isSaving.value = false))
  toast(added + updated > 0 ? `Imported ${summaryOf(added, updated)}.` : 'No text changed.')
  return firstId ? `/notes/${firstId}` : '/notes'
}
</script>

<template>
  <UiDialog title="Import notes" width="50rem" :action="commit" action-label="Import" :why="obstacle">
    <p class="wraps">
      <strong>{{ arrivals.title }}</strong> holds {{ countText(arrivals.notes.length, 'page') }}.
      <span class="muted">New ones arrive Secret, and one Undo takes the whole import back.</span>
    </p>
    <dl class="figures">
      <div v-for="(count, label) in figures" :key="label" :class="{ muted: count === 0 }">
        <dt class="eyebrow">{{ label }}</dt>
        <dd>{{ numberText(count) }}</dd>
      </div>
    </dl>
    <section v-if="conflicts.length" class="stack tight">
      <div class="row">
        <h3 class="grow">Changed both here and in the file ({{ numberText(conflicts.length) }})</h3>
        <UiSelect
          v-if="conflicts.length > 1"
          :model-value="commonSide"
          label="Text of them all"
          :options="SIDE_OPTIONS"
          @update:model-value="choose(conflicts, $event)"
        />
      </div>
      <ul class="stack tight plain">
        <ConflictRow
          v-for="{ step, here, arriving } in compared"
          :key="step.note.key"
          :path="step.note.path"
          :here
          :arriving
          :model-value="sides[step.note.path] ?? null"
          @update:model-value="choose([step], $event)"
        />
      </ul>
      <UiButton v-if="shown < conflicts.length" repeats @click="shown += CONFLICTS_SHOWN">Show more</UiButton>
    </section>
    <div class="wraps">
      <FoldedList class="warn" label="Could not be read" :lines="unread" open />
      <FoldedList
        class="warn"
        label="Shared with the players, who would see the file’s new text"
        :lines="shared.map(({ note }) => note.path)"
        open
      />
      <FoldedList label="New" :lines="pathsOf('new')" :open="figures.New <= FEW" />
      <FoldedList label="Updated" :lines="pathsOf('updated')" :open="figures.Updated <= FEW" />
      <FoldedList label="Deleted here, and left out" :lines="restores ? [] : pathsOf('deleted')" />
      <FoldedList label="Links to pages that do not exist yet" :lines="missing" />
      <FoldedList
        label="Attachments that are absent or are not pictures, and stay as names"
        :lines="attachments"
      />
    </div>
    <UiCheck
      v-if="stepsOf('deleted').length"
      v-model="restores"
      :label="`Bring back ${countText(stepsOf('deleted').length, 'page')} that you deleted here`"
    />
    <template #actions>
      <p :class="['grow', obstacle ? 'warn' : 'muted']" role="status">{{ status }}</p>
    </template>
  </UiDialog>
</template>

<style scoped>
.wraps {
  overflow-wrap: anywhere;
}

.figures {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  padding: 10px 14px;
  border-radius: var(--radius);
  background: var(--hover);
}

dd {
  font-size: 1.5rem;
  font-weight: 600;
}
</style>
