<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import type { AlikeRows } from '@shared/crews/roster'
import { headsText } from '@shared/core/text/format'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { wholeWithin } from './public/amounts'
import { memberEntries } from './memberMenu'

const { crewId, row } = defineProps<{ crewId: Id; row: AlikeRows }>()

const heads = shallowRef(1)
const chosen = shallowRef(0)
const entries = computed(() => memberEntries(crewId, row.person, { personIds: row.ids, heads: heads.value }))
const options = computed(() => entries.value.map(({ label }, value) => ({ value, label })))
</script>

<template>
  <UiDialog
    :title="`Some of ${headsText(row.person.name, row.person.count)}`"
    :action="() => entries[chosen]?.run()"
    action-label="Apply"
    width="24rem"
  >
    <UiField v-model="heads" label="How many" :codec="wholeWithin(1, row.person.count)" />
    <UiSelect v-model="chosen" label="What happens" :options />
  </UiDialog>
</template>
