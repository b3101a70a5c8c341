<script setup lang="ts">
import type { Badge, Identity } from '@shared/players/identity'
import { UiEmblem } from '@renderer/ui/emblems'

/** `page` makes it the heading of the page. */
defineProps<{ of: Identity & Badge; subtitle?: string; href?: string; page?: boolean }>()
</script>

<template>
  <div class="name">
    <UiEmblem
      :record="{ id: of.key, color: of.color, emblem: of.emblem }"
      :image="of.image"
      :size="page ? 52 : 40"
    />
    <div class="grow">
      <component :is="page ? 'h1' : 'h2'">
        <a v-if="href" :href>{{ of.name }}</a>
        <template v-else>{{ of.name }}</template>
      </component>
      <p v-if="subtitle" class="muted">{{ subtitle }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.name {
  display: flex;
  align-items: center;
  gap: 12px;
}

h2 {
  font-size: 1.25rem;
}

a {
  color: inherit;
  text-decoration-color: var(--line-strong);
}
</style>
