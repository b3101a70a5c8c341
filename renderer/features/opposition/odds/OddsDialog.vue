<script setup lang="ts">
import { computed } from 'vue'
import type { State } from '@shared/campaign/state'
import type { Side } from '@shared/core/sides'
import { listText, numberText } from '@shared/core/text/format'
import { runningEncounter } from '@shared/encounter/actions'
import { FIGHTS, MOST_ROUNDS, TACTICS } from '@shared/opposition/odds/kinds'
import { marginText, percentText, rangeText } from '@shared/opposition/odds/text'
import SideBadge from '@renderer/ui/SideBadge.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import LikelyLosses from './LikelyLosses.vue'
import { useOdds } from './useOdds'

const { arena } = defineProps<{ arena: State; underway: boolean }>()
const { estimate, error } = useOdds(arena)

const namesOn = (side: Side): string =>
  listText(
    (runningEncounter(arena)?.combatants ?? []).flatMap((each) =>
      each.side === side ? (arena.crews.get(each.crewId)?.name ?? []) : [],
    ),
    4,
  )
const fights = computed(() => estimate.value?.fights ?? 0)
</script>

<template>
  <UiDialog title="The odds" width="48rem">
    <p v-if="error" class="callout bad" role="alert">{{ error }}</p>
    <template v-if="estimate">
      <div class="chances">
        <div v-for="side in ['friendly', 'hostile'] as const" :key="side" :class="`side-${side}`">
          <SideBadge :side />
          <p>
            <b class="figure">{{ percentText(estimate.shares[side].chance) }}</b>
            <span class="muted" tabindex="0" data-tip="The true chance is this close, 19 times in 20">
              {{ ` ${marginText(estimate.shares[side].margin)}` }}
            </span>
            to win
          </p>
          <p class="small muted prose">{{ namesOn(side) }}</p>
        </div>
      </div>
      <div class="bar" aria-hidden="true">
        <span class="side-friendly" :style="{ flexGrow: estimate.shares.friendly.chance }" />
        <span class="side-neutral" :style="{ flexGrow: estimate.shares.undecided.chance }" />
        <span class="side-hostile" :style="{ flexGrow: estimate.shares.hostile.chance }" />
      </div>
      <p>
        Likely rounds{{ underway ? ' to go, this one included' : '' }}:
        <b>{{ numberText(estimate.rounds.likely) }}</b>
        <span class="muted">{{ rangeText(estimate.rounds) }}</span>.
        <template v-if="estimate.shares.undecided.chance > 0">
          In {{ percentText(estimate.shares.undecided.chance) }} of fights, nobody has won after
          {{ MOST_ROUNDS }} rounds.
        </template>
      </p>
      <LikelyLosses :arena :losses="estimate.losses" />
    </template>
    <p v-if="!error" class="row nowrap small muted" data-odds-progress>
      <progress class="grow" aria-label="Fights played" :value="fights" :max="FIGHTS" />
      <span class="numeric">{{ numberText(fights) }} of {{ numberText(FIGHTS) }} fights played</span>
    </p>
    <div class="small muted">
      <h3 class="eyebrow">How they fight</h3>
      <ul>
        <li v-for="line in TACTICS" :key="line">{{ line }}</li>
      </ul>
      <p>
        A range holds 8 fights in 10. Whether those who are down die is your call. Nothing here changes the
        campaign.
      </p>
    </div>
  </UiDialog>
</template>

<style scoped>
.chances {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--gap);

  .figure {
    color: var(--side);
    font-size: 2.4rem;
  }
}

.chances > .side-hostile {
  text-align: right;
}

.bar {
  display: flex;
  height: 14px;
  overflow: hidden;
  border-radius: 4px;

  > span {
    background: var(--side);
  }
}

progress {
  height: 8px;
  accent-color: var(--accent);
}

ul {
  margin: 4px 0;
  padding-left: 1.2em;
}
</style>
