<script setup lang="ts">
import { Dices, Megaphone } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { setBattleFlag } from '@shared/ships/commands/conditions'
import { demandSurrender, fireTrigger, rollTrigger } from '@shared/ships/commands/morale'
import { surrenderDc } from '@shared/ships/morale/hull'
import { oddsAt, triggerOdds } from '@shared/ships/morale/save'
import type { Situation } from '@shared/ships/morale/situation'
import { triggerAt } from '@shared/ships/morale/triggers'
import { chanceText } from '@shared/core/text/format'
import { outOfFightText, triggerTable } from '@shared/ships/text/morale'
import { autoRoll } from '../autoRoll'

const { situation, owed } = defineProps<{ situation: Situation; owed: string | null }>()
const campaign = useCampaign()

const input = computed(() => ({ shipId: situation.ship.id, auto: autoRoll.value }))
const why = computed(() => outOfFightText(situation) ?? owed)
const locked = computed(() => Boolean(why.value))
const surrender = computed(() => oddsAt(situation, surrenderDc(situation.rules, situation.ship)))
const triggers = computed(() =>
  triggerTable(situation.rules).map((line) => ({
    ...line,
    ...triggerOdds(campaign.state, situation, triggerAt(line.row)),
  })),
)
</script>

<template>
  <section class="card stack panel" aria-label="Triggers">
    <h2 class="eyebrow truncate">
      What befalls <span class="accent">{{ situation.ship.name }}</span>
    </h2>
    <div class="triggers">
      <button
        v-for="{ row, name, dc, chance, result } in triggers"
        :key="row"
        type="button"
        class="trigger"
        :style="{ '--chance': `${chance * 100}%` }"
        :aria-disabled="locked || undefined"
        :data-tip="why ?? result"
        @click="locked || campaign.act(fireTrigger, { ...input, row })"
      >
        <span class="name">{{ name }}</span>
        <span class="odds muted">
          <span>{{ row }} · DC {{ dc }}</span> <strong>{{ chanceText(chance) }}</strong>
        </span>
      </button>
    </div>
    <div class="row">
      <UiButton :icon="Dices" :why @click="campaign.act(rollTrigger, input)">Roll 1d12</UiButton>
      <UiButton
        :icon="Megaphone"
        :why="why ?? (situation.combatant.surrenderDemanded && 'Surrender can be demanded once a round.')"
        @click="campaign.act(demandSurrender, input)"
      >
        Demand Surrender
        <span class="small muted">DC {{ surrender.dc }} · {{ chanceText(surrender.chance) }}</span>
      </UiButton>
      <UiCheck
        class="push"
        :model-value="situation.combatant.combatAction"
        label="Combat action taken"
        :save="(on) => campaign.dispatch(setBattleFlag, { shipId: input.shipId, flag: 'combatAction', on })"
      />
    </div>
  </section>
</template>

<style scoped>
.panel {
  gap: 6px;
  padding: 8px 12px;
  container-type: inline-size;
}

.triggers {
  display: grid;
  grid-template-columns: repeat(2, 1fr);
  gap: 4px;

  @container (width > 30rem) {
    grid-template-columns: repeat(3, 1fr);
  }

  @container (width > 44rem) {
    grid-template-columns: repeat(4, auto);
  }
}

/* The line along the bottom is the chance of passing. */
.trigger {
  display: grid;
  align-content: space-between;
  padding: 3px 8px 5px;
  border: 1px solid var(--line);
  border-radius: 3px;
  background: linear-gradient(var(--accent), var(--accent)) left bottom / var(--chance) 2px no-repeat
    var(--sunken);
  color: var(--text);
  font-size: var(--small);
  line-height: 1.3;
  text-align: left;

  &:hover:not([aria-disabled]) {
    border-color: var(--accent);
    background-color: var(--accent-soft);
  }

  &[aria-disabled] {
    background-image: none;
    color: var(--muted);
    cursor: not-allowed;
  }
}

.name {
  font-weight: 600;
}

.odds {
  display: flex;
  justify-content: space-between;
}
</style>
