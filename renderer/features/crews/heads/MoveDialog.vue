<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import { sum } from '@shared/core/lists'
import { refuse } from '@shared/core/refusal'
import { headsText } from '@shared/core/text/format'
import { transferMembers } from '@shared/crews/commands/transfer'
import { activeCrews, crewLeftFor } from '@shared/crews/family'
import { type AlikeRows, hasMember } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { namedOptions } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { chosenParts, homeOf, idsOf, rowParts } from '../public/rowParts'
import WhichHeads from '../public/WhichHeads.vue'

const { crew, row } = defineProps<{ crew: Crew; row: AlikeRows }>()
const { state, dispatch } = useCampaign()

const others = activeCrews(state).filter(({ id }) => id !== crew.id)
const toId = shallowRef(others[0]?.id)
const to = computed(() => others.find(({ id }) => id === toId.value))
const left = computed(() => to.value && crewLeftFor(state, crew, to.value))
const parts = computed(() =>
  rowParts(
    row.ids.filter((id) => left.value || !to.value || !hasMember(to.value, id)),
    homeOf(crew),
  ),
)
const chosenId = shallowRef<Id | null>(null)
const chosen = computed(() => chosenParts(parts.value, chosenId.value))
const most = computed(() => sum(chosen.value, (part) => part.heads))
const heads = shallowRef(most.value)
watch(toId, () => (chosenId.value = null))
watch(most, () => (heads.value = Math.max(1, Math.min(heads.value, most.value))))

const move = (): Promise<void> =>
  dispatch(transferMembers, {
    fromId: crew.id,
    toId: toId.value ?? refuse('There is no other crew to move them to.'),
    personIds: idsOf(chosen.value),
    heads: heads.value,
  })
</script>

<template>
  <UiDialog
    :title="`Move ${headsText(row.person.name, row.person.count)}`"
    action-label="Move"
    :action="move"
  >
    <div class="columns" style="--min: 9rem">
      <UiSelect v-model="toId" label="To" :options="namedOptions(others)" />
      <UiField v-if="row.person.count > 1" v-model="heads" label="How many" :codec="integer" />
    </div>
    <WhichHeads v-model="chosenId" :parts />
    <p class="muted">
      {{
        left
          ? `They leave ${left.name}, and any post or sub-crew in it.`
          : `They stay in ${crew.name}, of which that crew is part.`
      }}
    </p>
  </UiDialog>
</template>
