<script setup lang="ts">
import { onBeforeUnmount, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import PlayerApp from '@renderer/player/PlayerApp.vue'
import LeavePlayerView from '../LeavePlayerView.vue'
import { useTold } from './useTold'

const BASE = '/players'
const [route, router] = [useRoute(), useRouter()]
const { told, isCurrent } = useTold()

watchEffect(() => (document.title = told.value?.state.campaign.name ?? 'Crewbook'))

const gmAddress = route.path.startsWith(BASE) ? '/overview' : route.fullPath
if (!route.path.startsWith(BASE)) void router.replace(BASE)
onBeforeUnmount(() => void router.replace(gmAddress))
</script>

<template>
  <main v-if="!told" class="waiting muted" aria-busy="true">
    <p role="status">Gathering what the players know…</p>
    <LeavePlayerView />
  </main>
  <PlayerApp
    v-else
    :state="told.state"
    :base="BASE"
    :address="route.path.startsWith(BASE) ? route.path.slice(BASE.length) : ''"
    :aria-busy="!isCurrent"
  >
    <LeavePlayerView />
  </PlayerApp>
</template>

<style scoped>
.waiting {
  display: grid;
  place-content: center;
  gap: var(--gap);
  height: 100vh;
}
</style>
