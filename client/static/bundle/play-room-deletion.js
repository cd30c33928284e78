/* Generated from client/app by `npm run build`. Do not edit. */
import{a as o}from"../../27653760a390c017/bundle/play-shared-3.js";import"../../9138c0e4bd08cdf6/bundle/play.js";export{o as createDeletion};
