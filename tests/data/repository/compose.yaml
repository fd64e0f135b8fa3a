services:
  till:
    image: registry.example/till:1.0.0
