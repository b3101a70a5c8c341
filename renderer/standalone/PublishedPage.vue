<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Published } from '@shared/formats/playerPage'
import PlayerApp from '@renderer/player/PlayerApp.vue'
import TipLayer from '@renderer/ui/TipLayer.vue'

const { state } = defineProps<Published>()
document.title = state.campaign.name

const address = shallowRef(location.hash.slice(1))
addEventListener('hashchange', () => (address.value = location.hash.slice(1)))
</script>

<template>
  <PlayerApp :state :news :address />
  <TipLayer />
</template>
