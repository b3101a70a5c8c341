<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, watch } from 'vue'
import { PAPERS } from '@shared/ipc/files'
import { messageOf } from '@shared/core/refusal'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose } from '@renderer/ui/dialogClose'
import { optionsFrom } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { firstReader, firstSubjects } from './dialog/firstChoices'
import PaperPreview from './dialog/PaperPreview.vue'
import SubjectChooser from './dialog/SubjectChooser.vue'
import { CATALOG, type DocumentKind } from './documents/catalog'
import { EDITION_LABELS, editionFor } from './edition'
import { usePaper } from './usePaper'
import type { PrintRequest } from './public/openPrint'
import { preparePdf, savePdf } from './savePdf'

const { request } = defineProps<{ request: PrintRequest }>()
const campaign = useCampaign()
const close = useClose()

const KINDS = Object.entries(CATALOG).map(([value, { label }]) => ({ value: value as DocumentKind, label }))
const PAPER_OPTIONS = PAPERS.map((value) => ({ value, label: value }))
const READERS = optionsFrom(EDITION_LABELS)

const fullest = editionFor(campaign.state, 'gm')
const kind = shallowRef(request.document)
const entry = computed(() => CATALOG[kind.value])
const picked = shallowRef(firstReader(fullest, request))
const reader = computed(() => entry.value.readers?.[0] ?? picked.value)
const paper = usePaper()
const month = shallowRef(
  (request.document === 'statement' ? request.month : null) ?? campaign.state.campaign.month,
)
const chosen = shallowRef<ReadonlySet<string>>(firstSubjects(fullest, request))
watch(
  kind,
  (document) =>
    (chosen.value = firstSubjects(fullest, document === request.document ? request : { document })),
)

const edition = computed(() => (reader.value === 'gm' ? fullest : editionFor(campaign.state, reader.value)))
const subjects = computed(() => entry.value.subjects(edition.value))
const printed = computed(() => entry.value.compose(edition.value, chosen.value, month.value))
const months = computed(() => {
  const { state, words } = campaign
  const used = [...state.funds.values()].flatMap((fund) => fund.months.map((each) => each.month))
  const newestFirst = [...new Set([...used, month.value, state.campaign.month])].sort((a, b) => b - a)
  return newestFirst.map((value) => ({ value, label: words.month(value) }))
})
const lack = computed(() => {
  if (printed.value.parts.length > 0) return null
  return subjects.value.length > 0
    ? `Choose at least one ${entry.value.noun}.`
    : `There is no ${entry.value.noun} to print.`
})

const progress = shallowRef<{ done: number; of: number } | null>(null)
const failure = shallowRef('')
const stop = new AbortController()
onMounted(preparePdf)
onUnmounted(() => stop.abort())

async function save(): Promise<void> {
  const { title, parts } = printed.value
  const onProgress = (done: number): void => void (progress.value = { done, of: parts.length })
  onProgress(0)
  failure.value = ''
  try {
    // The name warns of secrets before the file is sent to the wrong person.
    const named = reader.value === 'gm' && entry.value.noun ? `${title} (GM)` : title
    if (await savePdf({ title: named, parts, paper: paper.value, onProgress, signal: stop.signal })) close()
  } catch (error) {
    failure.value = messageOf(error)
  } finally {
    progress.value = null
  }
}
</script>

<template>
  <UiDialog title="Print" width="72rem">
    <div class="print">
      <fieldset class="choices stack" :disabled="progress !== null">
        <UiSelect v-model="kind" label="Document" :options="KINDS" />
        <div class="pair">
          <UiSelect v-if="!entry.readers" v-model="picked" label="Edition" :options="READERS" />
          <UiSelect v-model="paper" label="Paper" :options="PAPER_OPTIONS" />
        </div>
        <p v-if="entry.noun" class="small muted">
          {{
            reader === 'gm'
              ? 'Includes your notes and all that is secret.'
              : 'Holds only what the players can see.'
          }}
        </p>
        <UiSelect v-if="kind === 'statement'" v-model="month" label="Month" :options="months" />
        <SubjectChooser
          v-if="entry.noun && subjects.length > 0"
          :key="kind"
          v-model="chosen"
          :subjects
          :noun="entry.noun"
        />
      </fieldset>
      <p v-if="lack" class="lack muted">{{ lack }}</p>
      <PaperPreview v-else :parts="printed.parts" :paper />
    </div>
    <template #actions>
      <p v-if="failure" class="callout bad grow" role="alert">{{ failure }}</p>
      <p v-if="progress" class="row grow muted" role="status">
        <template v-if="progress.done < progress.of">
          <progress aria-label="Sheets laid out" :value="progress.done" :max="progress.of" />
          Laying out sheet {{ progress.done + 1 }} of {{ progress.of }}…
        </template>
        <template v-else><progress aria-label="Writing" /> Writing the PDF…</template>
      </p>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton kind="primary" autofocus :why="lack ?? (progress && 'The PDF is being saved.')" @click="save">
        Save PDF
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.print {
  display: grid;
  grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr);
  gap: 16px;
  height: calc(100vh - min(8vh, 72px) - 134px);
}

.choices {
  gap: 8px;
  overflow: auto;
}

.pair {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 8px;
}

.lack {
  place-self: center;
}

progress {
  accent-color: var(--accent);
}
</style>
