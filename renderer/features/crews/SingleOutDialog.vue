<script setup lang="ts">
import { shallowRef } from 'vue'
import { leaveCrew, setMemberState, splitOff } from '@shared/crews/commands/members'
import type { Id } from '@shared/core/fields'
import { MEMBER_STATES, type MemberState } from '@shared/crews/kinds'
import type { AlikeRows } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { headsText } from '@shared/core/text/format'
import { STATE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Option } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { chosenParts, homeOf, idsOf, rowParts } from './public/rowParts'
import WhichHeads from './public/WhichHeads.vue'

type Fate = 'split' | 'leave' | MemberState

const FATES: Option<Fate>[] = [
  { value: 'split', label: 'Get a row of their own' },
  { value: 'leave', label: 'Leave the crew' },
  ...MEMBER_STATES.map((value) => ({ value, label: `Are ${STATE_LABELS[value].toLowerCase()}` })),
]

const { crew, row } = defineProps<{ crew: Crew; row: AlikeRows }>()
const { dispatch } = useCampaign()
const parts = rowParts(row.ids, homeOf(crew))
const chosenId = shallowRef<Id | null>(null)
const heads = shallowRef(1)
const fate = shallowRef<Fate>('split')
const name = shallowRef(row.person.name)

function apply(): Promise<unknown> {
  const some = { personIds: idsOf(chosenParts(parts, chosenId.value)), heads: heads.value }
  if (fate.value === 'split') return dispatch(splitOff, { ...some, name: name.value })
  return fate.value === 'leave'
    ? dispatch(leaveCrew, { ...some, crewId: crew.id })
    : dispatch(setMemberState, { ...some, state: fate.value })
}
</script>

<template>
  <UiDialog
    :title="`Some of ${headsText(row.person.name, row.person.count)}`"
    action-label="Single out"
    :action="apply"
  >
    <div class="columns" style="--min: 9rem">
      <UiField v-model="heads" label="How many" :codec="integer" />
      <UiSelect v-model="fate" label="They" :options="FATES" />
    </div>
    <WhichHeads v-model="chosenId" :parts />
    <UiField v-if="fate === 'split'" v-model="name" label="Name of the new row" />
  </UiDialog>
</template>
