<script setup lang="ts">
// Moves a roster or a ledger to and from spreadsheets. While it is on screen, pasted cells open the preview.
import { ArrowDownUp, FileInput, FileOutput, FileSpreadsheet } from '@lucide/vue'
import { onBeforeUnmount, onMounted } from 'vue'
import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import { openMenu, overlays } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import { chooseFiles, exporters, importFiles, onScreen } from './openImport'

const { kind, crew, fundId } = defineProps<{ kind: SheetKind; crew: Crew; fundId?: Id }>()

async function exportCsv(): Promise<void> {
  const { exportLedger, exportRoster } = await exporters()
  await (kind === 'roster' ? exportRoster(crew) : exportLedger(fundId ?? crew.id))
}

const showMenu = (event: Event): Promise<void> =>
  openMenu(event, [
    {
      label: kind === 'roster' ? 'Import characters or a roster…' : 'Import a ledger…',
      icon: FileInput,
      run: chooseFiles,
    },
    { label: `Export the ${kind} as CSV…`, icon: FileOutput, run: exportCsv },
    {
      label: 'Save a blank template…',
      icon: FileSpreadsheet,
      run: async () => (await exporters()).saveTemplate(kind),
    },
  ])

/** A spreadsheet ends even one cell with a line break, and quotes a cell that has several lines. */
const isOneCell = (text: string): boolean =>
  !/[\t\r\n]/.test(text) || (/^".*"$/s.test(text) && !text.slice(1, -1).replaceAll('""', '').includes('"'))

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const isElsewhere = overlays.value.length > 0 || event.target instanceof HTMLTextAreaElement
  if (isElsewhere || isOneCell(text.trim())) return
  event.preventDefault()
  importFiles(text).catch(reportError)
}

onMounted(() => {
  onScreen.place = () => ({ kind, crewId: crew.id })
  document.addEventListener('paste', onPaste)
})
onBeforeUnmount(() => {
  delete onScreen.place
  document.removeEventListener('paste', onPaste)
})
</script>

<template>
  <UiButton :icon="ArrowDownUp" aria-haspopup="menu" @click="showMenu">Import / export</UiButton>
</template>
