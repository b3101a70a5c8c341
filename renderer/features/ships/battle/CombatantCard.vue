<script setup lang="ts">
import { ArrowLeftRight, Ellipsis, LogOut, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { changeShipSide, endShipTurn, leaveBattle } from '@shared/ships/commands/battle'
import { SIDES } from '@shared/core/sides'
import { barToLeaving } from '@shared/ships/text/battle'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { overruleSurrender } from '@shared/ships/commands/morale'
import type { Battle } from '@shared/ships/battleSchema'
import type { Situation } from '@shared/ships/morale/situation'
import { SHIP_STATUS_LABELS } from '@shared/ships/text/morale'
import HullBar from '../HullBar.vue'
import HullEntry from '../HullEntry.vue'
import HullFigure from '../HullFigure.vue'
import { shipEntries, shipPath } from '../shipActions'
import KeepButton from './KeepButton.vue'
import MoraleReadout from './MoraleReadout.vue'

const { situation, battle } = defineProps<{
  situation: Situation
  battle: Battle
  chosen: boolean
  hasTurn: boolean
  /** Takes less room, for a battle of many ships. */
  brief: boolean
  owed: string | null
}>()
defineEmits<{ choose: [] }>()
const campaign = useCampaign()
const router = useRouter()
const ship = computed(() => situation.ship)

function showMenu(event: Event): Promise<void> {
  const shipId = ship.value.id
  return openMenu(event, [
    { label: 'Edit ship', icon: Pencil, run: () => router.push(shipPath(shipId)) },
    ...SIDES.filter((side) => side !== situation.combatant.side).map((side) => ({
      label: `Make ${side}`,
      icon: ArrowLeftRight,
      run: () => campaign.dispatch(changeShipSide, { shipId, side }),
    })),
    {
      label: 'Leave the battle',
      icon: LogOut,
      why: barToLeaving(battle, shipId) ?? undefined,
      run: () => campaign.dispatch(leaveBattle, { shipId }),
    },
    ...shipEntries(shipId),
  ])
}
</script>

<template>
  <section
    :class="['card combatant', { chosen, brief, turn: hasTurn }]"
    :aria-label="ship.name"
    @click="$emit('choose')"
  >
    <div class="stack tight">
      <div class="row nowrap">
        <RecordEmblem :record="ship" :size="22" />
        <h2 class="grow">
          <button class="name" type="button" :aria-pressed="chosen">{{ ship.name }}</button>
        </h2>
        <HullFigure :ship />
        <UiButton
          class="more"
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${ship.name}`"
          @click="showMenu"
        />
      </div>
      <HullBar :ship :unmarked="brief" />
      <HullEntry :ship :why="owed" @input="$emit('choose')" />
    </div>
    <MoraleReadout v-if="situation.status === 'fighting'" :situation :battle :brief>
      <KeepButton :ship />
      <UiButton
        v-if="hasTurn"
        class="end"
        data-turn
        kind="primary"
        :why="owed"
        data-tip="It is this ship’s turn."
        @click.stop="campaign.act(endShipTurn, { shipId: ship.id })"
        >End turn</UiButton
      >
      <span v-else-if="situation.combatant.done" class="badge">Done</span>
    </MoraleReadout>
    <div v-else class="row callout bad fate">
      <strong class="grow">{{ SHIP_STATUS_LABELS[situation.status] }}</strong>
      <KeepButton :ship />
      <UiButton
        v-if="situation.status === 'surrendered'"
        @click="campaign.act(overruleSurrender, { shipId: ship.id })"
        >Overrule</UiButton
      >
    </div>
  </section>
</template>

<style scoped>
.combatant {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14.5rem, 100%), 1fr));
  align-content: start;
  gap: 8px 16px;
  padding: 8px 12px 10px;
  box-shadow: inset 3px 0 var(--side);
}

.brief {
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 2px 8px 6px 11px;

  h2 {
    font-size: 1rem;
  }

  & :deep(.figure) {
    font-size: 1.15rem;
  }
}

.chosen {
  border-color: var(--side);
  outline: 1px solid var(--side);
}

.turn {
  background: var(--side-soft);
}

.end {
  --control: 24px;
}

.name {
  display: block;
  max-width: 100%;
  min-height: 24px;
  padding: 2px 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: left;
  white-space: normal;
}

.chosen .name {
  color: var(--side);
}

.more {
  margin: 0 -6px;
}

.fate {
  align-self: center;
  font-family: var(--font-display);

  strong {
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
}
</style>
