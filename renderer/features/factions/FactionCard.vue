<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { Crew } from '@shared/crews/schema'
import { inOrder, isFull, strengthOf } from '@shared/goals/goals'
import type { Goal } from '@shared/goals/schema'
import { paceText } from '@shared/goals/text'
import { reputationOf } from '@shared/standing/reputation'
import type { Faction } from '@shared/standing/schema'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import ReputationBadge from '@renderer/features/reputation/public/ReputationBadge.vue'
import { useCampaign } from '@renderer/stores/campaign'
import SecretName from '@renderer/ui/SecretName.vue'
import GoalClock from './public/GoalClock.vue'

const MOST_GOALS = 3

/** `goals` are those that are running, and `crew` is the one whose standing shows. */
const { faction, goals = [] } = defineProps<{ faction: Faction; goals?: Goal[]; crew?: Crew }>()
const campaign = useCampaign()

const ties = computed(() => {
  const allies = faction.ties.filter(({ stance }) => stance === 'ally').length
  const rivals = faction.ties.length - allies
  return dotted(allies > 0 && countText(allies, 'ally', 'allies'), rivals > 0 && countText(rivals, 'rival'))
})
</script>

<template>
  <div class="row nowrap">
    <RecordEmblem :record="faction" :size="40" />
    <div class="grow">
      <h2>
        <SecretName :visibility="faction.visibility"
          ><a class="quiet-link" :href="`#/factions/${faction.id}`">{{ faction.name }}</a></SecretName
        >
      </h2>
      <p class="small muted truncate">
        {{ FACTION_KIND_LABELS[faction.kind] }} · Strength {{ strengthOf(campaign.state, faction) }}
      </p>
    </div>
    <ReputationBadge
      v-if="crew"
      :value="reputationOf(campaign.state, crew.id, faction.id)"
      :data-tip="`How it regards ${crew.name}`"
    />
  </div>
  <div v-for="goal in inOrder(goals).slice(0, MOST_GOALS)" :key="goal.id" class="row nowrap">
    <GoalClock :goal :size="44" />
    <div class="grow">
      <p class="truncate">{{ goal.name }}</p>
      <p v-if="isFull(goal)" class="small warn">Full</p>
      <p v-else class="small muted">{{ paceText(campaign.state, goal) }}</p>
    </div>
  </div>
  <p v-if="goals.length === 0 && faction.description" class="small two-lines">
    {{ noteWords(faction.description) }}
  </p>
  <p class="small muted truncate foot">
    {{
      dotted(
        goals.length > MOST_GOALS && countText(goals.length - MOST_GOALS, 'more goal'),
        faction.leaderId && `Led by ${campaign.words.name(faction.leaderId)}`,
        ties,
      )
    }}
  </p>
</template>

<style scoped>
.foot {
  margin-top: auto;
}
</style>
