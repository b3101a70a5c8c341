<script setup lang="ts">
import { computed, shallowReactive, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import { activeCrews } from '@shared/crews/family'
import { startBoarding } from '@shared/ships/commands/boarding'
import type { Situation } from '@shared/ships/morale/situation'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, type Option, withNone } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { shipId, situations } = defineProps<{ shipId: Id; situations: readonly Situation[] }>()
const campaign = useCampaign()
const { state, words } = campaign

const ownSide = situations.find(({ ship }) => ship.id === shipId)?.combatant.side
const others = situations.filter(({ ship, status }) => ship.id !== shipId && status === 'fighting')
const likeliest = others.find(({ combatant }) => combatant.side !== ownSide) ?? others[0]
const crewOf = (id: Id): Id | null => state.ships.get(id)?.crewId ?? null

const defender = shallowReactive({ shipId, crewId: crewOf(shipId) })
const attacker = shallowReactive({ shipId: likeliest?.ship.id ?? '', crewId: likeliest?.ship.crewId ?? null })
watch(
  () => attacker.shipId,
  (id) => (attacker.crewId = crewOf(id)),
)

const crews = namedOptions(activeCrews(state))
const choicesFor = (id: Id, hands: string): Option<Id | null>[] =>
  crewOf(id) ? crews : withNone(hands, crews)
const why = computed(() => {
  if (others.length === 0) return 'No other ship is in the fight.'
  return state.encounters.size > 0 && 'An encounter is running. End it first.'
})

async function start(): Promise<true> {
  await campaign.dispatch(startBoarding, { attacker: { ...attacker }, defender: { ...defender } })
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
      v-model="attacker.shipId"
      label="Boarded from"
      :options="namedOptions(others.map(({ ship }) => ship))"
    />
    <div class="columns" style="--min: 11rem">
      <UiSelect
        v-model="attacker.crewId"
        label="Boarders"
        :options="choicesFor(attacker.shipId, 'Half of its hands')"
      />
      <UiSelect
        v-model="defender.crewId"
        label="Defenders"
        :options="choicesFor(shipId, 'All of its hands')"
      />
    </div>
    <p class="small muted">
      If the boarders win, the ship is theirs. Losses on both sides come back to the battle.
    </p>
  </UiDialog>
</template>
