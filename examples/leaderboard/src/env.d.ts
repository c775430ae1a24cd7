/// <reference types="bananas/assets" />
