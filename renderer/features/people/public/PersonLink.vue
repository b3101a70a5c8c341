<script setup lang="ts">
import type { Npc } from '@shared/people/schema'
import { PersonFace } from '@renderer/features/emblems/public/emblems'
import SecretName from '@renderer/ui/SecretName.vue'

defineProps<{ npc: Npc }>()
</script>

<template>
  <div class="row nowrap">
    <PersonFace :person="npc" />
    <SecretName class="grow" :visibility="npc.visibility">
      <a :href="`#/people/${npc.id}`">{{ npc.name }}</a>
    </SecretName>
  </div>
</template>

<style scoped>
a:not(:hover) {
  text-decoration: none;
}
</style>
