<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { underway } from '../underway'

const campaign = useCampaign()
const items = computed(() => underway(campaign.state, campaign.words))
</script>

<template>
  <nav v-if="items.length > 0" class="fights" aria-label="Under way">
    <a v-for="{ icon, title, progress, owes, href } in items" :key="href" class="side-link small" :href>
      <component :is="icon" />
      <span class="grow truncate">{{ title }}</span>
      <b class="warn">{{ owes ? 'Roll owed' : progress }}</b>
    </a>
  </nav>
</template>

<style scoped>
.fights {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}

a.side-link {
  gap: 5px;
  padding-right: 6px;
  background: var(--warn-soft);
  white-space: nowrap;

  svg {
    color: var(--warn);
  }
}
</style>
