<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, X } from '@lucide/vue'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { addToChain, moveInChain, setCaptain } from '@shared/ships/commands/posts'
import type { Id } from '@shared/core/fields'
import type { Ship } from '@shared/ships/schema'
import type { PostedRows } from '@shared/ships/morale/groups'
import { handName } from '@shared/ships/text/morale'
import { pickAboard } from './pickAboard'

const { ship, rows } = defineProps<{ ship: Ship; rows: readonly PostedRows[] }>()
const campaign = useCampaign()

const nameOf = (personId: Id): string => handName(campaign.words, personId)
const isMissing = (personId: Id): boolean => !rows.some((row) => row.ids.includes(personId))

const nameCaptain = (): Promise<void> =>
  pickAboard({
    ship,
    title: 'Name a captain',
    rows: rows.filter((row) => row.person.id !== ship.captainId),
    save: (personId) => campaign.dispatch(setCaptain, { shipId: ship.id, personId }),
  })

const extend = (): Promise<void> =>
  pickAboard({
    ship,
    title: 'Add to the chain of command',
    rows: rows.filter((row) => row.rank === undefined),
    save: (personId) => campaign.dispatch(addToChain, { shipId: ship.id, personId }),
  })

const move = (personId: Id, place: number | null): Promise<void> =>
  campaign.act(moveInChain, { shipId: ship.id, personId, place })
</script>

<template>
  <UiCard
    title="Chain of command"
    subtitle="The first who is able makes the saves. With none, the ship surrenders."
  >
    <template #actions
      ><UiButton :icon="Plus" label="Add to the chain of command" @click="extend"
    /></template>
    <ol class="stack tight plain">
      <li class="row nowrap">
        <span class="eyebrow rank">Captain</span>
        <AnyEmblem :id="ship.captainId" :size="24" />
        <span v-if="ship.captainId" class="truncate grow">{{ nameOf(ship.captainId) }}</span>
        <span v-else class="bad grow">None</span>
        <span v-if="ship.captainId && isMissing(ship.captainId)" class="badge bad">Not aboard</span>
        <UiButton kind="quiet" @click="nameCaptain">{{
          ship.captainId ? 'Replace' : 'Name a captain'
        }}</UiButton>
      </li>
      <li v-for="(id, place) in ship.chain" :key="id" class="row nowrap">
        <span class="eyebrow rank">No. {{ place + 2 }}</span>
        <AnyEmblem :id :size="24" />
        <span class="truncate grow">{{ nameOf(id) }}</span>
        <span v-if="isMissing(id)" class="badge bad">Not aboard</span>
        <UiButton
          kind="quiet"
          :icon="ArrowUp"
          :label="`Move ${nameOf(id)} up`"
          :why="place === 0 && 'Already next to the captain.'"
          @click="move(id, place - 1)"
        />
        <UiButton
          kind="quiet"
          :icon="ArrowDown"
          :label="`Move ${nameOf(id)} down`"
          :why="place === ship.chain.length - 1 && 'Already last.'"
          @click="move(id, place + 1)"
        />
        <UiButton
          kind="quiet"
          :icon="X"
          :label="`Remove ${nameOf(id)} from the chain`"
          @click="move(id, null)"
        />
      </li>
    </ol>
  </UiCard>
</template>

<style scoped>
.rank {
  flex: 0 0 4.5rem;
}
</style>
