<script setup lang="ts">
import { Percent, Swords } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { byName } from '@shared/core/lists'
import { deploy } from '@shared/opposition/commands/deploy'
import { partyLineup } from '@shared/opposition/lineup'
import type { Squad } from '@shared/opposition/schema'
import { useLineupDraft } from '@renderer/features/opposition/public/lineupDraft'
import { openOdds } from '@renderer/features/opposition/public/openOdds'
import PreparedCard from '@renderer/features/opposition/public/PreparedCard.vue'
import PrepareDialog from '@renderer/features/opposition/public/PrepareDialog.vue'
import SquadTable from '@renderer/features/opposition/public/SquadTable.vue'
import TemplateGallery from '@renderer/features/opposition/public/TemplateGallery.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import CrewPicker from './public/CrewPicker.vue'

const campaign = useCampaign()
const { crewIds, sides, gather, squads, lineup } = useLineupDraft()
const buttons = useTemplateRef<HTMLElement>('buttons')

const prepared = computed(() => byName(campaign.state.preparedEncounters.values()))
const whyNot = computed(
  () => crewIds.value.length + squads.value.length === 0 && 'Tick at least one crew, or click a template.',
)

async function add(squad: Squad): Promise<void> {
  // Opposition is for the Party to meet, unless the GM has ticked someone else.
  if (crewIds.value.length + squads.value.length === 0)
    crewIds.value = partyLineup(campaign.state).map(({ crewId }) => crewId)
  squads.value = [...squads.value, squad]
  await nextTick()
  buttons.value?.scrollIntoView({ block: 'nearest' })
}

async function prepare(): Promise<void> {
  if (await openDialog<string>(PrepareDialog, { from: lineup.value })) squads.value = []
}
</script>

<template>
  <UiScreen
    title="Encounter"
    subtitle="Run a scene round by round, with every crew’s rolls, actions and injuries."
  >
    <div class="scenes">
      <UiCard
        class="now"
        title="Who is in the scene?"
        subtitle="Crews act in order of Basic Speed. More can join later."
      >
        <CrewPicker v-model="crewIds" v-model:sides="sides" />
        <SquadTable v-model="squads" />
        <div ref="buttons" class="row">
          <UiButton kind="primary" :icon="Swords" :why="whyNot" @click="campaign.act(deploy, lineup)"
            >Start encounter</UiButton
          >
          <UiButton :icon="Percent" :why="whyNot" @click="openOdds(lineup)">Odds</UiButton>
          <UiButton @click="prepare">Prepare for later</UiButton>
          <UiButton @click="gather">New gathering</UiButton>
        </div>
      </UiCard>
      <UiCard class="later" title="Prepared" subtitle="Secret from the players until you start one.">
        <div v-if="prepared.length > 0" class="stack list">
          <PreparedCard v-for="each in prepared" :key="each.id" :prepared="each" />
        </div>
        <p v-else class="muted">
          Set up a fight before the game with <b>Prepare for later</b>. It waits here, and starts in one
          click.
        </p>
      </UiCard>
    </div>
    <UiCard
      title="Ready opposition"
      subtitle="Click a template to add it to the scene, then set its size and quality. Any crew’s menu can save it as one."
    >
      <TemplateGallery @pick="add" />
    </UiCard>
  </UiScreen>
</template>

<style scoped>
.scenes {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
}

.now {
  flex: 5 1 46rem;
}

.later {
  flex: 2 1 22rem;
}

.list {
  max-height: 28rem;
  overflow: auto;
}
</style>
