<script setup lang="ts">
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { setReputations } from '@shared/standing/commands/reputation'
import type { Cell } from '@shared/standing/commands/standing'
import { parseReputation } from '@shared/formats/reputation'
import type { Crew } from '@shared/crews/schema'
import { reputationOf } from '@shared/standing/reputation'
import { FACTION_KIND_LABELS, reputationText } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import { RecordEmblem } from '../emblems/public/emblems'
import ActiveCell from './ActiveCell.vue'
import { useAxis } from './gridAxis'
import { gridKeys } from './gridKeys'
import type { GridRow } from './gridRows'
import { pastedCells } from './pastedCells'
import { shadeOf } from './public/shade'

const { rows, crews } = defineProps<{ rows: readonly GridRow[]; crews: readonly Crew[] }>()
const active = defineModel<Cell>({ required: true })
const campaign = useCampaign()
const scroller = useTemplateRef<HTMLElement>('scroller')

const factionIds = computed(() => rows.flatMap(({ faction }) => faction?.id ?? []))
const crewIds = computed(() => crews.map((crew) => crew.id))
const down = useAxis(scroller, {
  horizontal: false,
  size: 34,
  header: 44,
  count: () => rows.length,
  active: () => rows.findIndex((row) => row.key === active.value.factionId),
})
const across = useAxis(scroller, {
  horizontal: true,
  size: 128,
  header: 190,
  count: () => crews.length,
  active: () => crewIds.value.indexOf(active.value.crewId),
})
const drawnRows = computed(() => down.drawn.value.map((index) => ({ index, ...(rows[index] as GridRow) })))
const drawnCrews = computed(() => across.drawn.value.map((index) => ({ index, crew: crews[index] as Crew })))
const valueAt = (crewId: string, factionId: string): number | null =>
  reputationOf(campaign.state, crewId, factionId)
const valuesIn = (factionId: string): string =>
  drawnCrews.value.map(({ crew }) => valueAt(crew.id, factionId)).join()

function reveal(): void {
  down.reveal()
  across.reveal()
}
onMounted(reveal)
watch(() => `${active.value.crewId}/${active.value.factionId}`, reveal, { flush: 'post' })

async function select(cell: Cell): Promise<void> {
  active.value = cell
  await nextTick()
  scroller.value?.querySelector('input')?.focus({ preventScroll: true })
}

// Sorted by standing, an edit moves its own row, and a row that moves loses the focus.
watch(
  () => factionIds.value.indexOf(active.value.factionId),
  async () => {
    if (!scroller.value?.contains(document.activeElement)) return
    await select(active.value)
    reveal()
  },
)

const keys = gridKeys()

function onKey(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement) || event.isComposing) return
  const from = {
    row: factionIds.value.indexOf(active.value.factionId),
    column: crewIds.value.indexOf(active.value.crewId),
  }
  const to = keys.placeAfter(event, from, { rows: factionIds.value.length, columns: crews.length })
  if (!to) return
  event.preventDefault()
  void commitAll()
  try {
    parseReputation(event.target.value)
  } catch {
    // The cell stays, and its field says what is wrong.
    return
  }
  void select({ factionId: factionIds.value[to.row] as string, crewId: crewIds.value[to.column] as string })
}

async function onPaste(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\n]/.test(text)) return
  event.preventDefault()
  try {
    const cells = pastedCells(text, active.value, factionIds.value, crewIds.value)
    await campaign.dispatch(setReputations, { cells })
  } catch (error) {
    reportError(error)
  }
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    @keydown.capture="keys.noteEscape"
    @keydown="onKey"
    @pointerdown="keys.reset"
    @paste="onPaste"
  >
    <div
      class="grid"
      role="grid"
      aria-label="Reputation of each crew with each faction"
      :aria-rowcount="rows.length + 1"
      :aria-colcount="crews.length + 1"
      :style="{ width: across.offset(crews.length), height: down.offset(rows.length) }"
    >
      <div class="line heads" role="row" aria-rowindex="1">
        <div class="side" role="columnheader" aria-colindex="1">Faction</div>
        <div
          v-for="{ index, crew } in drawnCrews"
          :key="crew.id"
          :class="['cell', { accent: crew.id === active.crewId }]"
          role="columnheader"
          :aria-colindex="index + 2"
          :style="{ left: across.offset(index) }"
          :data-tip="crew.name"
        >
          <RecordEmblem :record="crew" :size="18" />
          <span class="name">{{ crew.name }}</span>
        </div>
      </div>
      <div
        v-for="{ index, key, label, faction } in drawnRows"
        :key
        v-memo="[index, label, faction, drawnCrews, key === active.factionId && active.crewId, valuesIn(key)]"
        :class="['line', { group: !faction }]"
        role="row"
        :aria-rowindex="index + 2"
        :style="{ top: down.offset(index) }"
      >
        <div :class="['side', { eyebrow: !faction }]" role="rowheader" aria-colindex="1">
          <RecordEmblem v-if="faction" :record="faction" />
          <a
            v-if="faction"
            :href="`#/factions/${key}`"
            :class="['truncate', { accent: key === active.factionId }]"
            :tabindex="key === active.factionId ? 0 : -1"
            :data-tip="`${label} · ${FACTION_KIND_LABELS[faction.kind]}`"
          >
            {{ label }}
          </a>
          <template v-else>{{ label }}</template>
          <VisibilityBadge v-if="faction" :visibility="faction.visibility" compact />
        </div>
        <div
          v-for="{ index: column, crew } in faction ? drawnCrews : []"
          :key="crew.id"
          class="cell"
          role="gridcell"
          :aria-colindex="column + 2"
          :style="[{ left: across.offset(column) }, shadeOf(valueAt(crew.id, key))]"
          @click="select({ crewId: crew.id, factionId: key })"
        >
          <ActiveCell
            v-if="key === active.factionId && crew.id === active.crewId"
            :cell="{ crewId: crew.id, factionId: key }"
            :value="valueAt(crew.id, key)"
            :label="`${crew.name} with ${label}`"
          />
          <template v-else>{{ reputationText(valueAt(crew.id, key)) }}</template>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped src="./grid.css" />
