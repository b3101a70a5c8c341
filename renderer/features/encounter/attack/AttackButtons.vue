<script setup lang="ts">
import { Repeat, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { combatantOf } from '@shared/encounter/actions'
import { planAttack } from '@shared/encounter/attacks/plan'
import { lastAttackOf } from '@shared/encounter/attacks/repeat'
import { makeAttack } from '@shared/encounter/commands/attack'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { openAttack } from '../public/openAttack'

const { crew } = defineProps<{ crew: Crew; isTurn?: boolean }>()
const campaign = useCampaign()

const last = computed(() => {
  const { memberId } = combatantOf(campaign.state, crew.id)?.lastAttacks.at(-1) ?? {}
  return lastAttackOf(campaign.state, crew, memberId)
})
const tip = computed(() => {
  if (!last.value) return ''
  const { memberId, personId, targetId, atOnce } = last.value
  const { name } = campaign.words
  const { weapon } = planAttack(campaign.state, crew, last.value)
  return `${name(memberId ?? crew.id)}, ${weapon.name}, at ${name(personId ?? targetId)}${atOnce ? '. The app rolls it all.' : ''}`
})

function repeat(): Promise<unknown> {
  return last.value?.atOnce ? campaign.act(makeAttack, last.value) : openAttack(crew, last.value?.memberId)
}
</script>

<template>
  <UiButton :kind="isTurn ? 'primary' : 'plain'" :icon="Swords" @click="openAttack(crew)">Attack</UiButton>
  <UiButton v-if="last" :icon="Repeat" :data-tip="tip" @click="repeat">Repeat</UiButton>
</template>
