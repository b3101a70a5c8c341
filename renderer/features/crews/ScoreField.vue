<script setup lang="ts">
import { computed } from 'vue'
import { refuse } from '@shared/core/refusal'
import { numberText } from '@shared/core/text/format'
import { editMember } from '@shared/crews/commands/members'
import { hpLeftOf, maxHpOf } from '@shared/crews/member'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import UiField from '@renderer/ui/UiField.vue'
import { codecOf, MEMBER_SCORES, type MemberScore } from './rosterColumns'

const { row, score } = defineProps<{ row: AlikeRows; score: MemberScore; bare?: boolean }>()
const campaign = useCampaign()
const about = computed(() => MEMBER_SCORES[score])

function injuryAt(left: number | null): number {
  const max = maxHpOf(row.person)
  return (left ?? max) > max ? refuse(`HP left can be ${numberText(max)} at most.`) : max - (left ?? max)
}

const save = (value: number | null): Promise<void> =>
  campaign.dispatch(editMember, {
    personIds: row.ids,
    fields: score === 'left' ? { injury: injuryAt(value) } : { [score]: value },
  })
</script>

<template>
  <UiField
    :model-value="score !== 'left' ? row.person[score] : row.person.injury ? hpLeftOf(row.person) : null"
    :label="bare ? `${about.label} of ${row.person.name}` : about.label"
    :codec="codecOf(score)"
    :placeholder="about.usual && numberText(about.usual(row.person))"
    :class="{ bad: score === 'left' && row.person.injury }"
    :bare
    :save
  />
</template>
