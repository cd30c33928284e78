/* Generated from client/app by `npm run build`. Do not edit. */
import{a as o}from"../../3e7888a25ff28aa5/bundle/learn-shared-3.js";import"../../0168c064664be6e4/bundle/learn.js";export{o as createDeletion};
