<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useRoute } from 'vue-router'
import { crewTree } from '@shared/crews/family'
import { balanceOf } from '@shared/money/funds'
import { useCampaign } from '@renderer/stores/campaign'
import { useVisibleRows } from '@renderer/ui/visibleRows'
import { RecordEmblem } from '../emblems/public/emblems'

const ROW_HEIGHT = 26

const campaign = useCampaign()
const route = useRoute()
const crews = computed(() => crewTree(campaign.state).filter(({ crew }) => !crew.archived))

const scroller = useTemplateRef<HTMLElement>('scroller')
const visible = useVisibleRows(scroller, () => crews.value, ROW_HEIGHT, 250)
const drawn = computed(() =>
  visible.drawn.value.map(({ item, top }) => ({
    ...item,
    top,
    balance: balanceOf(campaign.state, item.crew),
  })),
)

/** A crew from a template is Opposition, but may be fighting for the Party. */
const isFoe = (id: string): boolean =>
  [...campaign.state.encounters.values()].every(({ combatants }) =>
    combatants.every(({ crewId, side }) => crewId !== id || side === 'hostile'),
  )
</script>

<template>
  <nav v-if="crews.length" class="crews" aria-labelledby="side-crews">
    <p id="side-crews" class="eyebrow">Active crews</p>
    <div ref="scroller" class="scroller">
      <div :style="{ height: `${crews.length * ROW_HEIGHT + 8}px` }">
        <a
          v-for="{ crew, depth, top, balance } in drawn"
          :key="crew.id"
          class="side-link"
          :href="`#/crews/${crew.id}`"
          :style="{ top: `${top}px`, paddingLeft: `${10 + Math.min(depth, 4) * 10}px` }"
          :aria-current="route.name === 'Crews' && route.params.id === crew.id ? 'true' : undefined"
        >
          <RecordEmblem :record="crew" :size="18" />
          <span :class="['grow truncate', { muted: crew.role !== 'party' }]">{{ crew.name }}</span>
          <template v-if="crew.role === 'opposition'"
            ><span v-if="isFoe(crew.id)" class="bad">Foe</span></template
          >
          <span v-else-if="crew.ownFund" :class="['numeric', balance < 0 ? 'bad' : 'muted']">
            {{ campaign.words.money(balance).replace(/\.00$/, '') }}
          </span>
        </a>
      </div>
    </div>
  </nav>
</template>

<style scoped>
.crews {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 7rem;
  border-top: 1px solid var(--line);
}

.eyebrow {
  padding: 6px 10px 2px;
}

.scroller {
  position: relative;
  flex: 1 1 0;
  overflow: auto;
}

a {
  position: absolute;
  right: 0;
  left: 0;
  gap: 7px;
  height: 26px;
  font-size: var(--small);
}

/* A narrow sidebar has room for the name or the balance. */
@media (width < 1100px) {
  .numeric {
    display: none;
  }
}
</style>
