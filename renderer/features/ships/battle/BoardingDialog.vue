<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { type Boarder, startBoarding } from '@shared/ships/commands/boarding'
import type { Situation } from '@shared/ships/morale/situation'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import BoardingParty from './BoardingParty.vue'

const { shipId, situations } = defineProps<{ shipId: Id; situations: readonly Situation[] }>()
const campaign = useCampaign()
const { state, words } = campaign

const boarded = situations.find(({ ship }) => ship.id === shipId)
const others = situations.filter(({ ship, status }) => ship.id !== shipId && status === 'fighting')
const likeliest = others.find(({ combatant }) => combatant.side !== boarded?.combatant.side) ?? others[0]

const defender = shallowRef<Boarder>({ shipId })
const attacker = shallowRef<Boarder>({ shipId: likeliest?.ship.id ?? '' })
const boarding = computed(() => others.find(({ ship }) => ship.id === attacker.value.shipId))
const why = computed(() => {
  if (others.length === 0) return 'No other ship is in the fight.'
  return state.encounters.size > 0 && 'An encounter is running. End it first.'
})

async function start(): Promise<true> {
  await campaign.dispatch(startBoarding, { attacker: attacker.value, defender: defender.value })
  return true
}
</script>

<template>
  <UiDialog
    :title="`The fight for ${words.name(shipId)}`"
    action-label="Start encounter"
    :why
    :action="start"
  >
    <UiSelect
      :model-value="attacker.shipId"
      label="Boarded from"
      :options="namedOptions(others.map(({ ship }) => ship))"
      @update:model-value="attacker = { shipId: $event }"
    />
    <div class="columns" style="--min: 11rem">
      <BoardingParty v-if="boarding" v-model="attacker" :situation="boarding" part="boarders" />
      <BoardingParty v-if="boarded" v-model="defender" :situation="boarded" part="defenders" />
    </div>
    <p class="small muted">
      If the boarders win, the ship is theirs. Losses on both sides come back to the battle.
    </p>
  </UiDialog>
</template>
