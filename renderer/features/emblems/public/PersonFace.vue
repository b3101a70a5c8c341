<script setup lang="ts">
import UiFace from '@renderer/ui/UiFace.vue'
import StoredPicture from '../StoredPicture.vue'

defineProps<{ person: { id: string; name: string; portraitId?: string | null }; size?: number }>()
</script>

<template>
  <UiFace :person :size><StoredPicture v-if="person.portraitId" :id="person.portraitId" /></UiFace>
</template>
