<script setup lang="ts">
import { Ellipsis, NotebookPen, Trash2, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { deleteGear, editGear, type GearEdit, pickOwner } from '@shared/gear/commands/gear'
import type { Crew } from '@shared/crews/schema'
import {
  type ClassedMember,
  gearOf,
  LICENSE_CLASSES,
  type OwnedGear,
  ownersOf,
  whoCanOwn,
} from '@shared/gear/licenses'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import { namedOptions, withNone } from '@renderer/ui/options'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import { CLASS_OPTIONS } from './options'
import GearNotesDialog from './GearNotesDialog.vue'
import { sellOrMove } from './itemActions'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { gearActions } from './public/actions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Item' },
  { key: 'quantity', label: 'Quantity', width: 5.5, numeric: true },
  { key: 'lc', label: 'Class', width: 5.5 },
  { key: 'owner', label: 'Legal owner', width: 18, tip: 'The member who answers for it' },
  { key: 'notes', label: 'GM’s notes' },
  { key: 'menu', label: 'Actions', width: 3.4, hideLabel: true },
]

const { crew, members } = defineProps<{ crew: Crew; members: readonly ClassedMember[] }>()
const campaign = useCampaign()
const columns = useColumns(COLUMNS, ['notes'])

const rows = computed(() => ownersOf(members, gearOf(campaign.state, crew.id)))
/** By license class. */
const ownerOptions = computed(() =>
  LICENSE_CLASSES.map((lc) =>
    withNone(
      `${members[0]?.person.name} (by default)`,
      namedOptions(whoCanOwn(members, lc).map(({ person }) => person)),
    ),
  ),
)

const save = ({ gear }: OwnedGear, fields: GearEdit): Promise<void> =>
  campaign.dispatch(editGear, { gearId: gear.id, fields })
const openNotes = (gearId: string): Promise<void> => openDialog(GearNotesDialog, { gearId })

const menu = (event: Event, { gear }: OwnedGear): Promise<void> =>
  openMenu(event, [
    { label: 'Notes and links…', icon: NotebookPen, run: () => openNotes(gear.id) },
    ...sellOrMove(gear),
    { label: 'Remove', icon: Trash2, danger: true, run: () => campaign.act(deleteGear, { gearId: gear.id }) },
  ])
</script>

<template>
  <UiCard title="Gear">
    <template #actions>
      <ActionButton v-for="action in gearActions(crew)" :key="action.label" :action />
    </template>
    <UiTable v-if="rows.length > 0" label="Gear" :rows :columns :row-key="(row) => row.gear.id">
      <template #name="{ row }">
        <UiField
          :model-value="row.gear.name"
          :told-with="row.gear.id"
          label="Item"
          bare
          :save="(name) => save(row, { name })"
        />
      </template>
      <template #quantity="{ row }">
        <UiField
          :model-value="row.gear.quantity"
          :label="`Quantity of ${row.gear.name}`"
          :codec="integer"
          bare
          :save="(quantity) => save(row, { quantity })"
        />
      </template>
      <template #lc="{ row }">
        <UiSelect
          :model-value="row.gear.lc"
          :label="`Class of ${row.gear.name}`"
          :options="CLASS_OPTIONS"
          bare
          :save="(lc) => save(row, { lc })"
        />
      </template>
      <template #owner="{ row }">
        <UiSelect
          v-if="row.owner"
          :model-value="row.gear.ownerId === row.owner.id ? row.owner.id : null"
          :label="`Legal owner of ${row.gear.name}`"
          :options="ownerOptions[row.gear.lc] ?? []"
          bare
          :save="(ownerId) => campaign.dispatch(pickOwner, { gearId: row.gear.id, ownerId })"
        />
        <span v-else class="badge bad" tabindex="0" :data-tip="`No member has LC ${row.gear.lc} or lower.`">
          <TriangleAlert /> Illegal
        </span>
      </template>
      <template #notes="{ row }">
        <!-- A cell can edit only one line without links. -->
        <button
          v-if="/\n|\[\[/.test(row.gear.notes)"
          type="button"
          class="control bare truncate"
          style="text-align: left"
          @click="openNotes(row.gear.id)"
        >
          {{ noteWords(row.gear.notes) }}
        </button>
        <UiField
          v-else
          :model-value="row.gear.notes"
          :label="`Notes on ${row.gear.name}`"
          bare
          :save="(notes) => save(row, { notes })"
        />
      </template>
      <template #menu="{ row }">
        <UiButton
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${row.gear.name}`"
          @click="menu($event, row)"
        />
      </template>
    </UiTable>
    <p v-else class="muted">No gear yet. List what has a license class, to see who legally owns it.</p>
  </UiCard>
</template>
