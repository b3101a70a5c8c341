<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { capitalized, matcher, searchKey } from '@shared/core/text/format'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import type { Subject } from '../documents/entry'

const { subjects, noun } = defineProps<{ subjects: Subject[]; noun: string }>()
const chosen = defineModel<ReadonlySet<Id>>({ required: true })

const SEARCH_FROM = 9
const MOST_DRAWN = 200

const list = useTemplateRef<HTMLElement>('list')
/** A page that was asked for stays in sight, however far down the list it is. */
const firstChosen = new Set([...chosen.value].slice(0, 1))
const query = shallowRef('')
const shown = computed(() => {
  const matches = matcher(query.value)
  return subjects.filter(({ name }) => matches(searchKey(name)))
})
const drawn = computed(() => shown.value.filter(({ id }, index) => index < MOST_DRAWN || firstChosen.has(id)))
const count = computed(() => subjects.filter(({ id }) => chosen.value.has(id)).length)

const labelOf = ({ name, archived, isUnshared }: Subject): string =>
  `${name}${archived ? ' (archived)' : ''}${isUnshared ? ' (not shared)' : ''}`

function choose(some: Subject[], on: boolean): void {
  const next = new Set(chosen.value)
  for (const { id } of some) next[on ? 'add' : 'delete'](id)
  chosen.value = next
}

onMounted(() =>
  list.value?.scrollTo({ top: list.value.querySelector<HTMLElement>('li:has(:checked)')?.offsetTop }),
)
</script>

<template>
  <div class="chooser stack tight" role="group" :aria-label="`${capitalized(noun)}s`">
    <div class="row tight nowrap">
      <span class="grow small muted">{{ capitalized(noun) }}s: {{ count }} of {{ subjects.length }}</span>
      <UiButton
        kind="quiet"
        @click="
          choose(
            shown.filter((each) => !each.isUnshared),
            true,
          )
        "
        >All</UiButton
      >
      <UiButton kind="quiet" @click="choose(subjects, false)">None</UiButton>
    </div>
    <UiSearch
      v-if="subjects.length >= SEARCH_FROM"
      v-model="query"
      :label="`Search the ${noun}s`"
      @keydown.enter.prevent
    />
    <ul ref="list" class="plain">
      <li v-for="subject in drawn" :key="subject.id">
        <UiCheck
          :model-value="chosen.has(subject.id)"
          :label="labelOf(subject)"
          truncate
          @update:model-value="choose([subject], $event)"
        />
      </li>
      <li v-if="shown.length > drawn.length" class="small muted">Search to find the others.</li>
    </ul>
  </div>
</template>

<style scoped>
.chooser {
  flex: 1 0 9rem;
  min-height: 0;
}

.chooser > .search {
  width: auto;
}

ul {
  position: relative;
  overflow: auto;
}
</style>
