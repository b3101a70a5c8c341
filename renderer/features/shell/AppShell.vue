<script setup lang="ts">
import { defineAsyncComponent, useTemplateRef, watch, watchEffect } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import { host } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import AppSidebar from './AppSidebar.vue'
import AppToolbar from './AppToolbar.vue'
import SaveFailure from './SaveFailure.vue'

const BackupNotice = defineAsyncComponent(() => import('../backups/public/BackupNotice.vue'))

const backups = useBackups()
const campaign = useCampaign()
const route = useRoute()
const main = useTemplateRef<HTMLElement>('main')

watchEffect(() => (document.title = `${campaign.state.campaign.name} – Crewbook`))
watch(
  () => route.path,
  () => main.value?.scrollTo(0, 0),
  { flush: 'post' },
)
</script>

<template>
  <div class="shell">
    <AppSidebar @skip="main?.focus()" />
    <div class="work">
      <AppToolbar />
      <SaveFailure v-if="campaign.failure" />
      <BackupNotice v-if="(backups.failure || !host.backups) && !campaign.playerView" />
      <main ref="main" tabindex="-1"><RouterView :key="`${route.path} ${campaign.playerView}`" /></main>
    </div>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 100vh / clamp(12.5rem, 17vw, 17rem) minmax(0, 1fr);
}

.work {
  display: flex;
  flex-direction: column;
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
  outline: 0;
}
</style>
