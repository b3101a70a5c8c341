<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Screen } from '@shared/ipc/menu'
import { router, VIEWS } from '@renderer/screens'
import type { Offer } from '@renderer/ui/actions'
import EmblemOrIcon from '../emblems/public/EmblemOrIcon.vue'

/** The emblem of the record that an offer leads to, or else its own icon or that of its screen. */
const { offer } = defineProps<{ offer: Offer }>()
const route = computed(() => (offer.at ? router.resolve(offer.at) : undefined))
const id = computed(() => String(route.value?.query.person ?? route.value?.params.id ?? ''))
const icon = computed(() => offer.icon ?? VIEWS[route.value?.name as Screen]?.icon ?? ChevronRight)
</script>

<template>
  <EmblemOrIcon :id :icon />
</template>
