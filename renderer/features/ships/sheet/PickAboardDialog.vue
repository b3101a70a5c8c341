<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { refuse } from '@shared/core/refusal'
import { postsText } from '@shared/ships/text/battle'
import { headsText } from '@shared/core/text/format'
import type { Id } from '@shared/core/fields'
import { sum } from '@shared/core/lists'
import { chosenParts, idsOf, rowParts } from '../../crews/public/rowParts'
import WhichHeads from '../../crews/public/WhichHeads.vue'
import type { Picking } from './pickAboard'

const { ship, rows, several, save } = defineProps<Picking>()

const options = rows.map((row) => {
  const posts = postsText(ship, row)
  return { value: row, label: `${headsText(row.person.name, row.person.count)}${posts && ` (${posts})`}` }
})
const chosen = shallowRef(rows.find((row) => !postsText(ship, row)) ?? rows[0])
const count = computed(() => chosen.value?.person.count ?? 1)
const parts = computed(() => rowParts(chosen.value?.ids ?? [], [ship.id, ship.crewId ?? ship.id]))
const partId = shallowRef<Id | null>(null)
const taken = computed(() => chosenParts(parts.value, partId.value))
const heads = shallowRef(count.value)
watch(chosen, () => (partId.value = null))
watch(taken, () => (heads.value = sum(taken.value, (part) => part.heads) || count.value))

function assign(): unknown {
  const { person, ids } =
    chosen.value ?? refuse('Nobody else is aboard. Add people to the crew’s roster first.')
  const personIds = ship.crewId ? idsOf(taken.value) : ids
  return save(personIds[0] ?? person.id, { personIds, heads: several ? heads.value : 1 })
}
</script>

<template>
  <UiDialog :title action-label="Assign" :action="assign">
    <UiSelect v-if="chosen" v-model="chosen" label="Who" :options />
    <p v-else class="muted">Nobody else is aboard.</p>
    <template v-if="count > 1 && ship.crewId">
      <WhichHeads v-model="partId" :parts />
      <UiField v-if="several" v-model="heads" label="How many of them" :codec="integer" />
      <p v-else class="small muted">One of them is singled out.</p>
    </template>
  </UiDialog>
</template>
