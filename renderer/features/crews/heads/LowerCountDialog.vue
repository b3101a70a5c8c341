<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { countText, numberText } from '@shared/core/text/format'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { firstOfParts, type RowPart } from '@shared/crews/commitments'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { chosenParts, idsOf, partText } from '../public/rowParts'
import WhichHeads from '../public/WhichHeads.vue'

const { crewId, row, count, parts } = defineProps<{
  crewId: Id
  row: AlikeRows
  count: number
  parts: readonly RowPart[]
}>()
const { dispatch } = useCampaign()

const fewer = row.person.count - count
const chosenId = shallowRef<Id | null>(null)
const chosen = computed(() => chosenParts(parts, chosenId.value))
const struck = computed(() => firstOfParts([...new Set([...chosen.value, ...parts])], fewer).map(partText))

const lower = (): Promise<void> =>
  dispatch(setHeadcount, { crewId, personIds: row.ids, count, fromIds: idsOf(chosen.value) })
</script>

<template>
  <UiDialog
    :title="`Lower ${row.person.name} to ${numberText(count)}`"
    action-label="Lower the count"
    :action="lower"
  >
    <p class="callout warn">
      This strikes {{ countText(fewer, 'head') }} from the campaign: {{ struck.join('; ') }}.
    </p>
    <WhichHeads v-model="chosenId" :parts />
    <p class="muted">To take them out of this crew alone, choose Single some out in the row’s menu.</p>
  </UiDialog>
</template>
