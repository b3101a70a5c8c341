<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { startBattle } from '@shared/ships/commands/battle'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { situationOf } from '@shared/ships/morale/situation'
import { unfitText } from '@shared/ships/text/morale'

/** A fleet this small is likely to fight as a whole. */
const FEW = 4

const campaign = useCampaign()
// Ships with a crew of their own are likelier the players', so they lead.
const ordered = byName(campaign.state.ships.values()).sort((a, b) => Number(!a.crewId) - Number(!b.crewId))
const ships = ordered.map((ship) => ({
  ship,
  unfit: unfitText(situationOf(campaign.state, ship)),
}))
const fit = ships.filter((each) => !each.unfit).map((each) => each.ship.id)
const picked = shallowRef(fit.length <= FEW ? fit : [])
const why = computed(() => picked.value.length === 0 && 'Pick at least one ship.')

function toggle(shipId: Id, on: boolean): void {
  picked.value = fit.filter((id) => (id === shipId ? on : picked.value.includes(id)))
}
</script>

<template>
  <UiDialog
    title="Who is in the battle?"
    action-label="Start battle"
    :why
    :action="() => campaign.dispatch(startBattle, { shipIds: picked })"
  >
    <template v-for="{ ship, unfit } in ships" :key="ship.id">
      <p v-if="unfit" class="muted prose">{{ unfit }}</p>
      <UiCheck
        v-else
        :model-value="picked.includes(ship.id)"
        :label="ship.name"
        @update:model-value="toggle(ship.id, $event)"
      />
    </template>
  </UiDialog>
</template>
