<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { optionsFrom } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { type Side, SIDE_LABELS, SIDES } from '@shared/core/sides'
import { startBattle } from '@shared/ships/commands/battle'
import type { Id } from '@shared/core/fields'
import { fleetOf } from '@shared/ships/fleet'
import { situationOf, usualSideOf } from '@shared/ships/morale/situation'
import { unfitText } from '@shared/ships/text/morale'

/** A fleet this small is likely to fight as a whole. */
const FEW = 4

const campaign = useCampaign()
const all = fleetOf(campaign.state)
const sides = shallowReactive<Record<Id, Side>>(
  Object.fromEntries(all.map((ship) => [ship.id, usualSideOf(campaign.state, ship)])),
)
const ordered = SIDES.flatMap((side) => all.filter(({ id }) => sides[id] === side))
const ships = ordered.map((ship) => ({
  ship,
  unfit: unfitText(situationOf(campaign.state, ship)),
}))
const fit = ships.filter((each) => !each.unfit).map((each) => each.ship.id)
const crewIds = all.flatMap(({ crewId }) => crewId ?? [])
const picked = shallowRef(fit.length <= FEW && new Set(crewIds).size === crewIds.length ? fit : [])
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
    :action="() => campaign.dispatch(startBattle, { shipIds: picked, sides: { ...sides } })"
  >
    <template v-for="{ ship, unfit } in ships" :key="ship.id">
      <p v-if="unfit" class="muted prose">{{ unfit }}</p>
      <div v-else class="row nowrap">
        <UiCheck
          class="grow"
          :model-value="picked.includes(ship.id)"
          :label="ship.name"
          @update:model-value="toggle(ship.id, $event)"
        />
        <UiSelect
          :model-value="sides[ship.id] ?? 'hostile'"
          :label="`Side of ${ship.name}`"
          :options="optionsFrom(SIDE_LABELS)"
          hide-label
          @update:model-value="sides[ship.id] = $event"
        />
      </div>
    </template>
  </UiDialog>
</template>
