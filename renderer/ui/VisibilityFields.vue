<script setup lang="ts">
import { type Secrecy, type Visibility, VISIBILITY_LABELS } from '@shared/players/kinds'
import { binder } from './binder'
import HeldBack from './HeldBack.vue'
import { optionsFrom } from './options'
import UiField from './UiField.vue'
import UiSelect from './UiSelect.vue'

/** With `save`, each field saves in place. Without it, they report to a form through `edit`. */
const { record, save } = defineProps<{
  record: Secrecy & { id?: string; name: string }
  save?: (fields: Partial<Secrecy>) => unknown
  /** For a page that has its own field for it. */
  withoutDescription?: boolean
}>()
const emit = defineEmits<{ edit: [fields: Partial<Secrecy>] }>()

const MEANINGS: Record<Visibility, string> = {
  secret: 'The players see nothing of it.',
  known: 'The players see its name and description, but no figures.',
  open: 'The players see all but your notes.',
}

const bind = binder<Secrecy>(
  () => record,
  save,
  (fields) => emit('edit', fields),
)
</script>

<template>
  <div class="stack tight">
    <UiSelect v-bind="bind('visibility')" label="Visibility" :options="optionsFrom(VISIBILITY_LABELS)" />
    <p class="small muted">{{ MEANINGS[record.visibility] }}</p>
  </div>
  <UiField
    v-if="record.visibility === 'known'"
    v-bind="bind('coverName')"
    label="Cover name"
    hint="Leave it empty if the players know the true name."
  />
  <UiField
    v-if="record.visibility !== 'secret' && !withoutDescription"
    v-bind="bind('description')"
    label="Public description"
    multiline
    rows="2"
  />
  <template v-if="record.id">
    <HeldBack
      :text="(record.visibility === 'known' && record.coverName) || record.name"
      what="The name"
      :owner-id="record.id"
    />
    <HeldBack :text="record.description" what="The description" :owner-id="record.id" />
  </template>
</template>
