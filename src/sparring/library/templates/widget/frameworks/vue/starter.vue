<template>
  <p>Coming soon.</p>
</template>
