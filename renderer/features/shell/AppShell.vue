<script setup lang="ts">
import { computed, provide, shallowRef, useTemplateRef, watch } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import type { Screen } from '@shared/ipc/menu'
import { host } from '@renderer/host'
import { VIEWS } from '@renderer/screens'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { SCREEN_ICON } from '@renderer/ui/screenView'
import { toastsHeight } from '@renderer/ui/toasts'
import BackupNotice from '../backups/public/BackupNotice.vue'
import UnseenWork from '../backups/public/UnseenWork.vue'
import AppSidebar from './AppSidebar.vue'
import AppToolbar from './AppToolbar.vue'
import SaveFailure from './SaveFailure.vue'

const backups = useBackups()
const campaign = useCampaign()
const route = useRoute()
const main = useTemplateRef<HTMLElement>('main')
provide(
  SCREEN_ICON,
  computed(() => VIEWS[route.name as Screen]?.icon),
)

// Scrolling forces a layout. So it is done only where needed, and before the next screen is drawn.
const isScrolled = shallowRef(false)
watch(
  () => route.path,
  () => isScrolled.value && main.value?.scrollTo(0, 0),
)
</script>

<template>
  <div class="shell">
    <AppSidebar @skip="main?.focus()" />
    <div class="work" :style="{ paddingBottom: `${toastsHeight}px` }">
      <AppToolbar />
      <SaveFailure v-if="campaign.failure" />
      <BackupNotice v-if="backups.failure || !host.backups" />
      <UnseenWork />
      <main
        ref="main"
        tabindex="-1"
        @scroll.passive="isScrolled = main?.scrollTop !== 0 || main.scrollLeft !== 0"
      >
        <RouterView :key="route.path" />
      </main>
    </div>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 100vh / var(--sidebar) minmax(0, 1fr);
}

.work {
  display: flex;
  flex-direction: column;
}

main {
  position: relative;
  isolation: isolate;
  flex: 1;
  min-height: 0;
  overflow: auto;
  outline: 0;
}
</style>
