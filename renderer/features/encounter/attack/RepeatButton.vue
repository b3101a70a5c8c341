<script setup lang="ts">
import { Repeat } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import type { Crew } from '@shared/crews/schema'
import { planAttack } from '@shared/encounter/attacks/plan'
import { lastAttackOf } from '@shared/encounter/attacks/repeat'
import { makeAttack } from '@shared/encounter/commands/attack'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import AttackDialog from './AttackDialog.vue'

const { crew, memberId } = defineProps<{ crew: Crew; memberId?: Id; slim?: boolean }>()
const campaign = useCampaign()

const last = computed(() => lastAttackOf(campaign.state, crew, memberId))
const tip = computed(() => {
  if (!last.value) return ''
  const { personId, targetId, atOnce } = last.value
  const { weapon } = planAttack(campaign.state, crew, last.value)
  return `${weapon.name} at ${campaign.words.name(personId ?? targetId)} again${atOnce ? '. The app rolls it all.' : ''}`
})

/** As it was made last: all at once, a roll at a time, or with the GM's own dice. */
const repeat = (): Promise<unknown> =>
  last.value?.atOnce
    ? campaign.act(makeAttack, last.value)
    : openDialog(AttackDialog, { offered: last.value, rollsNow: !last.value?.ownDice })
</script>

<template>
  <UiButton
    v-if="last"
    :kind="memberId ? 'quiet' : 'plain'"
    :icon="Repeat"
    :label="memberId || slim ? `Repeat the attack of ${campaign.words.name(memberId ?? crew.id)}` : undefined"
    :data-tip="tip"
    @click="repeat"
    >{{ memberId || slim ? '' : 'Repeat' }}</UiButton
  >
</template>
